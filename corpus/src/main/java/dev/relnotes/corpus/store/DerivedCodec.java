package dev.relnotes.corpus.store;

import dev.relnotes.corpus.fact.Basis;
import dev.relnotes.corpus.fact.ComponentVersion;
import dev.relnotes.corpus.fact.DriverRequirement;
import dev.relnotes.corpus.fact.Facts;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.holdings.StoreLog;
import dev.relnotes.corpus.release.Availability;
import dev.relnotes.corpus.release.Coverage;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.ReleaseLine;
import dev.relnotes.corpus.release.Scheme;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The compact forms of releases, holdings, facts and logs. */
final class DerivedCodec {
  private DerivedCodec() {}

  static BinaryEncoder writeHoldings(BinaryEncoder out, Holdings holdings) {
    out.text(holdings.product()).text(holdings.name()).constant(holdings.releases().scheme());
    out.list(
        holdings.releases().all(),
        (to, release) ->
            writeRelease(to, release)
                .constant(holdings.coverageOf(release.id()))
                .number(holdings.notesOf(release.id())));
    Availability availability = holdings.availability();
    out.texts(holdings.components()).flag(availability.listed());
    return out.texts(List.copyOf(availability.catalogued()))
        .texts(List.copyOf(availability.outstanding()))
        .texts(List.copyOf(availability.notInMirror()));
  }

  static Holdings readHoldings(BinaryDecoder in) {
    String product = in.text();
    String name = in.text();
    Scheme scheme = Scheme.valueOf(in.name());
    List<Release> releases = new ArrayList<>();
    Map<String, Coverage> coverage = new HashMap<>();
    Map<String, Integer> noteCounts = new HashMap<>();
    for (int left = in.number(); left > 0; left--) {
      Release release = readRelease(in);
      releases.add(release);
      coverage.put(release.id(), Coverage.valueOf(in.name()));
      int notes = in.number();
      if (notes > 0) {
        noteCounts.put(release.id(), notes);
      }
    }
    return new Holdings(
        product,
        name,
        ReleaseLine.restore(scheme, releases),
        coverage,
        noteCounts,
        in.texts(),
        new Availability(
            in.flag(), Set.copyOf(in.texts()), Set.copyOf(in.texts()), Set.copyOf(in.texts())));
  }

  static BinaryEncoder writeFacts(BinaryEncoder out, Facts facts) {
    out.list(
        facts.components(),
        (to, fact) -> {
          to.text(fact.release()).text(fact.component()).text(fact.name()).text(fact.version());
          NoteCodec.writeSource(to.constant(fact.basis()), fact.source());
        });
    return out.list(
        facts.drivers(),
        (to, fact) -> {
          to.text(fact.release()).constant(fact.role()).text(fact.platform()).text(fact.version());
          NoteCodec.writeSource(to.constant(fact.basis()), fact.source());
        });
  }

  static Facts readFacts(BinaryDecoder in) {
    return new Facts(in.list(DerivedCodec::readComponent), in.list(DerivedCodec::readDriver));
  }

  static BinaryEncoder writeLog(BinaryEncoder out, StoreLog log) {
    writeTexts(writeTexts(out, log.releaseTimes()), log.firstHashes());
    out.list(
        log.edits(),
        (to, it) -> NoteCodec.write(NoteCodec.write(to.text(it.seen()), it.before()), it.note()));
    return out.list(log.withdrawals(), (to, it) -> NoteCodec.write(to.text(it.seen()), it.note()));
  }

  static StoreLog readLog(BinaryDecoder in) {
    return new StoreLog(
        readTexts(in),
        readTexts(in),
        in.list(from -> new StoreLog.Edit(from.text(), NoteCodec.read(from), NoteCodec.read(from))),
        in.list(from -> new StoreLog.Withdrawal(from.text(), NoteCodec.read(from))));
  }

  private static BinaryEncoder writeTexts(BinaryEncoder out, Map<String, String> texts) {
    return out.list(texts.entrySet(), (to, it) -> to.text(it.getKey()).text(it.getValue()));
  }

  private static Map<String, String> readTexts(BinaryDecoder in) {
    Map<String, String> texts = new HashMap<>();
    for (int left = in.number(); left > 0; left--) {
      texts.put(in.text(), in.text());
    }
    return texts;
  }

  private static ComponentVersion readComponent(BinaryDecoder in) {
    return new ComponentVersion(
        in.text(),
        in.text(),
        in.text(),
        in.text(),
        Basis.valueOf(in.name()),
        NoteCodec.readSource(in));
  }

  private static DriverRequirement readDriver(BinaryDecoder in) {
    return new DriverRequirement(
        in.text(),
        DriverRequirement.Role.valueOf(in.name()),
        in.text(),
        in.text(),
        Basis.valueOf(in.name()),
        NoteCodec.readSource(in));
  }

  static BinaryEncoder writeRelease(BinaryEncoder out, Release release) {
    out.text(release.id()).text(release.name()).text(release.date());
    return out.flag(release.preview()).texts(release.builds()).flag(release.formerNumbering());
  }

  static Release readRelease(BinaryDecoder in) {
    return new Release(in.text(), in.text(), in.optionalText(), in.flag(), in.texts(), in.flag());
  }
}
