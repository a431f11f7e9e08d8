package dev.relnotes.index.compat;

import dev.relnotes.corpus.compat.Citation;
import dev.relnotes.corpus.compat.Claim;
import dev.relnotes.corpus.store.BinaryDecoder;
import dev.relnotes.corpus.store.BinaryEncoder;
import dev.relnotes.index.compat.Requirements.Compiler;
import dev.relnotes.index.compat.Requirements.Component;
import dev.relnotes.index.compat.Requirements.Detail;
import dev.relnotes.index.compat.Requirements.Disagreement;
import dev.relnotes.index.compat.Requirements.Driver;
import dev.relnotes.index.compat.Requirements.Targets;
import dev.relnotes.index.environment.DriverPlatform;
import dev.relnotes.index.environment.HostCompiler;
import org.jspecify.annotations.Nullable;

/** The compact form of a release's requirements. Only the build that wrote it reads it. */
final class RequirementsCodec {
  private RequirementsCodec() {}

  static void write(BinaryEncoder out, Requirements all) {
    out.name(all.product()).text(all.release()).text(all.releaseName()).text(all.date());
    out.list(
        all.drivers(),
        (to, it) -> {
          write(to.constant(it.platform()), it.minimum());
          write(to, it.shipped());
          write(to, it.branch());
          write(to, it.earlier());
        });
    out.flag(all.gpus() != null);
    if (all.gpus() != null) {
      write(out.names(all.gpus().targets()), all.gpus().source());
    }
    write(out, all.oldestTarget());
    out.list(
        all.compilers(),
        (to, it) -> write(write(to.constant(it.name()), it.oldest()), it.newest()));
    out.list(all.details(), (to, it) -> write(to.name(it.name()).name(it.value()), it.source()));
    out.list(
        all.components(),
        (to, it) ->
            write(to.name(it.id()).name(it.name()).name(it.version()), it.source())
                .names(it.files()));
    out.list(
        all.disagreements(),
        (to, it) ->
            write(write(to.name(it.subject()), it.preferred()), it.other()).name(it.reason()));
    out.names(all.remarks());
  }

  static Requirements read(BinaryDecoder in) {
    return new Requirements(
        in.name(),
        in.text(),
        in.text(),
        in.optionalText(),
        in.list(RequirementsCodec::driver),
        in.flag() ? new Targets(in.names(), citation(in)) : null,
        optionalClaim(in),
        in.list(
            from ->
                new Compiler(HostCompiler.valueOf(from.name()), optionalClaim(from), claim(from))),
        in.list(from -> new Detail(from.name(), from.name(), citation(from))),
        in.list(
            from ->
                new Component(from.name(), from.name(), from.name(), citation(from), from.names())),
        in.list(from -> new Disagreement(from.name(), claim(from), claim(from), from.name())),
        in.names());
  }

  private static Driver driver(BinaryDecoder in) {
    return new Driver(
        DriverPlatform.valueOf(in.name()),
        optionalClaim(in),
        optionalClaim(in),
        optionalClaim(in),
        optionalClaim(in));
  }

  private static BinaryEncoder write(BinaryEncoder out, @Nullable Claim claim) {
    return claim == null ? out.name(null) : write(out.name(claim.value()), claim.source());
  }

  private static @Nullable Claim optionalClaim(BinaryDecoder in) {
    String value = in.optionalName();
    return value == null ? null : new Claim(value, citation(in));
  }

  private static Claim claim(BinaryDecoder in) {
    return new Claim(in.name(), citation(in));
  }

  private static BinaryEncoder write(BinaryEncoder out, Citation source) {
    return out.name(source.title()).name(source.url());
  }

  private static Citation citation(BinaryDecoder in) {
    return new Citation(in.name(), in.optionalName());
  }
}
