package dev.relnotes.ingest.parse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.relnotes.corpus.catalog.Catalog;
import dev.relnotes.corpus.digest.Digest;
import dev.relnotes.corpus.document.ParsedDocument;
import dev.relnotes.corpus.store.DocumentStore;
import dev.relnotes.corpus.store.HomeFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompiledDigestTest {
  @TempDir Path folder;

  @Test
  void theBuildHasParsedEveryPageAsARunWould() {
    DocumentParser parser = new DocumentParser(Catalog.builtIn());

    assertThat(CompiledDigest.of("cuda"))
        .isNotEmpty()
        .isEqualTo(Digest.pages().stream().map(parser::digest).toList());
    assertThat(CompiledDigest.of("nccl")).isEmpty();
  }

  @Test
  void aUsersCatalogFileDatesTheSummarysReleases() throws IOException {
    Files.writeString(
        folder.resolve("cuda.toml"),
        "scheme = \"updates\"\nreleases = [{ id = \"13.0.0\", name = \"13.0\", date = \"2030-01\" }]");
    DocumentStore store = new DocumentStore(HomeFolder.open(folder.resolve("home")));

    List<ParsedDocument> pages = new ParseCache(store, Catalog.load(folder)).digest("cuda");

    assertThat(pages)
        .filteredOn(page -> page.release().id().equals("13.0.0"))
        .extracting(page -> page.release().date())
        .containsExactly("2030-01");
  }
}
