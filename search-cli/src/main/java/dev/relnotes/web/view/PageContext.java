package dev.relnotes.web.view;

import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.message.Message;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.ReleaseLine;
import dev.relnotes.corpus.release.Scheme;
import dev.relnotes.render.PageLink;
import dev.relnotes.web.http.PageAddress;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What every template knows besides its answer.
 *
 * @param refusal why the address got no answer, to be shown under the page's form
 */
public record PageContext(PageAddress at, List<Holdings> products, @Nullable Message refusal) {

  /** The product that the address is about. */
  public String product() {
    return at.text("product", Corpus.DEFAULT_PRODUCT).toLowerCase(Locale.ROOT);
  }

  public List<Holdings> stored() {
    return products.stream().filter(Holdings::hasNotes).toList();
  }

  /** Whether it is a known product of which nothing is stored. */
  public boolean lacksNotes(String product) {
    return holdings(product).filter(it -> !it.hasNotes()).isPresent();
  }

  public String productName(String product) {
    return holdings(product).map(Holdings::name).orElse(product);
  }

  /** What the maker calls the release, as {@code 12.4 Update 1}. */
  public String releaseName(String product, String release) {
    return holdings(product)
        .flatMap(it -> it.releases().byId(release))
        .map(Release::name)
        .orElse(release);
  }

  /** Oldest first. */
  public List<Release> releases(String product) {
    return line(product).all();
  }

  public String href(PageLink link) {
    if (link instanceof PageLink.ToHistory it) {
      return PageLinks.history(it.term());
    } else if (link instanceof PageLink.ToRelease it) {
      return links(it.product()).release(it.release());
    } else if (link instanceof PageLink.ToIssues it) {
      return links(it.product()).issues(it.release());
    } else if (link instanceof PageLink.ToDiff it) {
      return links(it.product()).diff(it.from(), it.to());
    } else if (link instanceof PageLink.ToCheck it) {
      return at.with("release", it.release()).href();
    }
    PageLink.ToApiNames names = (PageLink.ToApiNames) link;
    PageAddress diff = at.with("api", names.listed() ? "true" : "");
    return (names.library() == null ? diff : diff.with("component", names.library())).href()
        + "#api";
  }

  public ReleaseLinks links(String product) {
    return new ReleaseLinks(product, line(product));
  }

  /**
   * The id of the release that a picker shows for a field that got no answer, or the empty string.
   *
   * @param end whether a series stands for its newest release, and not its first
   */
  public String releaseIn(String field, boolean end) {
    ReleaseLine line = line(product());
    String typed = at.text(field);
    if (typed.isEmpty() || line.matching(typed).isEmpty()) {
      return "";
    }
    return (end ? line.newest(typed) : line.first(typed)).id();
  }

  /** A filter's value as people read it. */
  public String filterLabel(String filter, String value) {
    return switch (filter) {
      case "product" -> productName(value);
      case "component" -> DisplayWords.component(value);
      case "kind", "tag" -> value.replace('-', ' ');
      case "release" -> value.replace(':', ' ');
      default -> value;
    };
  }

  private ReleaseLine line(String product) {
    return holdings(product)
        .map(Holdings::releases)
        .orElseGet(() -> new ReleaseLine(Scheme.UPDATES, List.of()));
  }

  /** Those of the product that the address is about. */
  public List<String> components() {
    return holdings(product()).map(Holdings::components).orElse(List.of());
  }

  Optional<Holdings> holdings(String product) {
    return products.stream().filter(it -> it.product().equals(product)).findFirst();
  }
}
