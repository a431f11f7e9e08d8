package dev.relnotes.ingest.extract;

import dev.relnotes.corpus.catalog.Product;
import dev.relnotes.corpus.document.ParsedDocument.Scope;
import dev.relnotes.corpus.note.NoteText;
import dev.relnotes.corpus.note.Source;
import dev.relnotes.corpus.text.Credentials;
import dev.relnotes.ingest.outline.DocumentFormat;
import dev.relnotes.ingest.outline.LinkAddress;
import dev.relnotes.ingest.outline.Outline;
import dev.relnotes.ingest.outline.SourcePosition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The address at which a document is cited. A page goes only on a PDF's, an anchor on a page's. */
final class CitationAddress {
  private static final Pattern PDF = Pattern.compile("(?i)[.-]pdf(?:$|\\?)");
  private static final Pattern WEB_PAGE = Pattern.compile("(?i)(?:\\.html?|/)(?:$|\\?)");

  private final @Nullable String url;
  private final String sha256;
  private final boolean pdf;
  private final boolean webPage;

  private CitationAddress(@Nullable String url, String sha256) {
    this.url = url;
    this.sha256 = sha256;
    pdf = url != null && PDF.matcher(url).find();
    webPage = url != null && WEB_PAGE.matcher(url).find();
  }

  /** The given address, else the catalog's for the release, in the document's format if it can. */
  static CitationAddress of(
      @Nullable String given,
      Product product,
      DocumentRelease edition,
      Outline outline,
      String sha256) {
    if (given != null) {
      return new CitationAddress(LinkAddress.encode(given.replaceFirst("#.*", "")), sha256);
    }
    List<String> listed = new ArrayList<>(supplementsTitled(product, outline));
    listed.addAll(pagesOfManyReleases(product, edition));
    listed.addAll(product.notes(edition.own()));
    Optional<String> url =
        listed.stream()
            .filter(
                address -> PDF.matcher(address).find() == (outline.format() == DocumentFormat.PDF))
            .findFirst()
            .or(() -> product.citation(edition.own()));
    return new CitationAddress(url.map(Credentials::removeFromAddress).orElse(null), sha256);
  }

  /** The page titled "Known Issues" is the supplement at {@code known-issues.html}. */
  private static List<String> supplementsTitled(Product product, Outline outline) {
    String title = NoteText.squeeze(outline.front().stream().findFirst().orElse(""));
    return product.site().supplements().stream()
        .filter(
            url -> {
              String name = NoteText.squeeze(url.replaceAll(".*/|\\.html?$", ""));
              return !name.isEmpty() && title.startsWith(name);
            })
        .toList();
  }

  /** The notes of a document's newest release do not hold the text of its other entries. */
  private static List<String> pagesOfManyReleases(Product product, DocumentRelease edition) {
    if (edition.scope() == Scope.CHANGELOG) {
      return product.site().changelogs();
    }
    return edition.hasEntries() ? product.site().supplements() : List.of();
  }

  /** The last part of the path, which a page keeps when it moves to an archive. */
  private static String pageName(String address) {
    String path = address.replaceFirst("\\?.*", "").replaceFirst("(?:/index\\.html?|/)$", "");
    return path.substring(path.lastIndexOf('/') + 1);
  }

  Source at(SourcePosition place) {
    if (url == null) {
      return new Source(null, place.page(), sha256);
    }
    String linked = place.anchorPage();
    boolean elsewhere = linked != null && !pageName(linked).equals(pageName(url));
    String anchor = elsewhere || pdf ? null : place.anchor();
    Integer page = webPage ? null : place.page();
    return new Source(anchor == null ? url : url + "#" + LinkAddress.encode(anchor), page, sha256);
  }
}
