package dev.relnotes.corpus.store;

import dev.relnotes.corpus.base.BuildInfo;
import dev.relnotes.corpus.document.Hints;
import dev.relnotes.corpus.document.ParsedDocument;
import dev.relnotes.corpus.fault.Faults;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.holdings.ProductHistory;
import dev.relnotes.corpus.note.Note;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/**
 * The files that are made from the documents: parses, merged histories, and the state that names
 * the current ones. Each is checksummed, and one that is missing or damaged reads as absent.
 */
public final class DerivedFiles {
  /** A history is written in parts of this many notes, which are coded at the same time. */
  private static final int NOTES_PER_PART = 2000;

  private static final String TABLE = ".table";

  private final HomeFolder home;
  private final Path parses;
  private final Path histories;
  private final Path state;

  /**
   * What was derived last.
   *
   * @param basis the build and the user's catalog, on which everything derived depends
   * @param stamp the state of the store that it was derived from
   * @param entries the same by content, which tells whether a copy of the store is still in that
   *     state
   * @param problems a line for each stored document that could not be used
   */
  public record State(
      String basis,
      String stamp,
      String entries,
      List<MergedProduct> mergedProducts,
      List<String> problems) {
    public Optional<MergedProduct> mergedProduct(String product) {
      return mergedProducts.stream()
          .filter(it -> it.holdings().product().equals(product))
          .findFirst();
    }
  }

  /** One product's history, which is good for as long as its documents keep this fingerprint. */
  public record MergedProduct(Holdings holdings, String fingerprint, List<String> problems) {}

  public DerivedFiles(HomeFolder home) {
    this.home = home;
    parses = home.derived().resolve("parses");
    histories = home.derived().resolve("histories");
    state = home.derived().resolve("state");
  }

  public Path index() {
    return home.derived().resolve("index");
  }

  /** The {@link State#basis} as it is now. */
  public String basis() {
    return new FileStamp().text(BuildInfo.id()).contents(home.catalog()).toString();
  }

  /** The {@link State#stamp} as it is now. */
  public String stamp() {
    FileStamp stamp = new FileStamp().text(basis()).folder(home.entries()).folder(home.documents());
    return stamp.folder(home.releases()).toString();
  }

  /** The {@link State#entries} as they are now. */
  public String entries() {
    return new FileStamp().contents(home.entries()).contents(home.releases()).toString();
  }

  /** The last state, however stale, if it has the present basis. */
  public Optional<State> state() {
    return read(state).filter(in -> in.text().equals(basis())).map(this::readState);
  }

  private State readState(BinaryDecoder in) {
    String stamp = in.text();
    String entries = in.text();
    List<MergedProduct> mergedProducts =
        in.list(
            from -> new MergedProduct(DerivedCodec.readHoldings(from), from.text(), from.texts()));
    return new State(basis(), stamp, entries, mergedProducts, in.texts());
  }

  /** Makes this the current state, and drops the histories that it does not name. */
  public void publish(State next) {
    BinaryEncoder out =
        new BinaryEncoder().text(next.basis()).text(next.stamp()).text(next.entries());
    out.list(
        next.mergedProducts(),
        (to, mergedProduct) ->
            DerivedCodec.writeHoldings(to, mergedProduct.holdings())
                .text(mergedProduct.fingerprint())
                .texts(mergedProduct.problems()));
    write(state, out.texts(next.problems()));
    keepOnly(
        histories,
        next.mergedProducts().stream()
            .map(mergedProduct -> nameOf(mergedProduct, next.basis()))
            .flatMap(name -> Stream.of(name, name + TABLE))
            .collect(Collectors.toSet()));
  }

  public Optional<ProductHistory> history(MergedProduct mergedProduct) {
    return read(histories.resolve(nameOf(mergedProduct, basis())))
        .map(
            in -> {
              Holdings holdings = mergedProduct.holdings();
              List<Note> notes = decodeParts(in.list(BinaryDecoder::part));
              BinaryDecoder encodedFaults = in.detachedPart();
              Faults faults =
                  new Faults(
                      () -> FaultCodec.read(encodedFaults, notes, holdings.releases()),
                      holdings.releases());
              return new ProductHistory(
                  holdings, notes, faults, DerivedCodec.readFacts(in), DerivedCodec.readLog(in));
            });
  }

  public void putHistory(MergedProduct mergedProduct, ProductHistory history) {
    write(
        histories.resolve(nameOf(mergedProduct, basis())),
        out -> {
          List<byte[]> parts = encodeInParts(history.notes());
          out.write(new BinaryEncoder().number(parts.size()).toBytes());
          for (byte[] part : parts) {
            writePart(part, out);
          }
          writePart(FaultCodec.write(new BinaryEncoder(), history).toBytes(), out);
          BinaryEncoder rest = DerivedCodec.writeFacts(new BinaryEncoder(), history.facts());
          out.write(DerivedCodec.writeLog(rest, history.log()).toBytes());
        });
  }

  /** What was worked out from a history and saved with it, in a form that only its writer knows. */
  public Optional<BinaryDecoder> table(MergedProduct mergedProduct) {
    return read(histories.resolve(nameOf(mergedProduct, basis()) + TABLE));
  }

  public void putTable(MergedProduct mergedProduct, BinaryEncoder table) {
    write(histories.resolve(nameOf(mergedProduct, basis()) + TABLE), table);
  }

  private static void writePart(byte[] part, OutputStream out) throws IOException {
    out.write(new BinaryEncoder().number(part.length).toBytes());
    out.write(part);
  }

  private static List<Note> decodeParts(List<BinaryDecoder> parts) {
    List<Note> notes = new ArrayList<>();
    boolean few = parts.size() * NOTES_PER_PART < Corpus.NOTES_WORTH_THREADS;
    (few ? parts.stream() : parts.parallelStream())
        .map(part -> part.list(NoteCodec::read))
        .forEachOrdered(notes::addAll);
    return List.copyOf(notes);
  }

  private static List<byte[]> encodeInParts(List<Note> notes) {
    return IntStream.range(0, (notes.size() + NOTES_PER_PART - 1) / NOTES_PER_PART)
        .parallel()
        .map(part -> part * NOTES_PER_PART)
        .mapToObj(
            from ->
                NoteCodec.encode(
                    notes.subList(from, Math.min(from + NOTES_PER_PART, notes.size()))))
        .toList();
  }

  private static String nameOf(MergedProduct mergedProduct, String basis) {
    return mergedProduct.holdings().product()
        + "-"
        + new FileStamp().text(basis).text(mergedProduct.fingerprint());
  }

  /** The cached parse of a document, if the same parser made it with these hints. */
  public Optional<ParsedDocument> parse(String sha256, Hints hints) {
    return encodedParse(sha256, hints).map(ParseCodec::read);
  }

  public boolean hasParse(String sha256, Hints hints) {
    return encodedParse(sha256, hints).isPresent();
  }

  private Optional<BinaryDecoder> encodedParse(String sha256, Hints hints) {
    return read(parses.resolve(sha256)).filter(in -> in.text().equals(parseBasis(hints)));
  }

  public void putParse(ParsedDocument parse, Hints hints) {
    write(
        parses.resolve(parse.sha256()),
        ParseCodec.write(new BinaryEncoder().text(parseBasis(hints)), parse));
  }

  private String parseBasis(Hints hints) {
    return new FileStamp().text(BuildInfo.parserId()).contents(home.catalog()).toString() + hints;
  }

  public void dropParse(String sha256) {
    try {
      Files.deleteIfExists(parses.resolve(sha256));
    } catch (IOException e) {
      throw home.failure(e);
    }
  }

  public void dropIndex() {
    keepOnly(index(), Set.of());
  }

  private void keepOnly(Path folder, Set<String> names) {
    try {
      HomeFolder.deleteFrom(folder, name -> !names.contains(name));
    } catch (IOException e) {
      throw home.failure(e);
    }
  }

  private void write(Path file, BinaryEncoder content) {
    write(file, out -> out.write(content.toBytes()));
  }

  private void write(Path file, AtomicFile.Content content) {
    try {
      AtomicFile.write(
          file,
          out -> {
            CRC32 checksum = new CRC32();
            OutputStream body = new BufferedOutputStream(new CheckedOutputStream(out, checksum));
            content.writeTo(body);
            body.flush();
            out.write(ByteBuffer.allocate(Integer.BYTES).putInt((int) checksum.getValue()).array());
          });
    } catch (IOException e) {
      throw home.failure(e);
    }
  }

  private static Optional<BinaryDecoder> read(Path file) {
    try {
      byte[] sealed = Files.readAllBytes(file);
      int end = sealed.length - Integer.BYTES;
      boolean whole = end > 0 && ByteBuffer.wrap(sealed).getInt(end) == checksum(sealed, end);
      return whole ? Optional.of(new BinaryDecoder(sealed, 0)) : Optional.empty();
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
