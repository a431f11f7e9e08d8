package dev.relnotes.ingest.parse;

import dev.relnotes.corpus.base.DataFile;
import dev.relnotes.corpus.catalog.Catalog;
import dev.relnotes.corpus.digest.Digest;
import dev.relnotes.corpus.document.ParsedDocument;
import dev.relnotes.corpus.store.ParseCodec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The built-in summary as the build has parsed it, since every merge of CUDA needs it. */
public final class CompiledDigest {
  private static final String RESOURCE = "digest.bin";

  /** Read on first use, and once for all products. */
  private static final class Pages {
    static final List<ParsedDocument> ALL =
        ParseCodec.decode(DataFile.bytes(CompiledDigest.class, RESOURCE));
  }

  private CompiledDigest() {}

  /** Maven runs this with the folder that holds this package's classes. */
  public static void main(String[] args) throws IOException {
    DocumentParser parser = new DocumentParser(Catalog.builtIn());
    List<ParsedDocument> pages = Digest.pages().stream().map(parser::digest).toList();
    Files.write(Path.of(args[0], RESOURCE), ParseCodec.encode(pages));
  }

  static List<ParsedDocument> of(String product) {
    return Pages.ALL.stream().filter(page -> page.product().equals(product)).toList();
  }
}
