package dev.relnotes.corpus.catalog;

import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.ReleaseLine;
import dev.relnotes.corpus.release.Scheme;
import java.util.List;
import java.util.Optional;

/**
 * A product, as its catalog file describes it.
 *
 * @param names what documents call it in titles and headings, as "CUDA Toolkit" and "CUDA"
 * @param cues phrases that mark its notes where no title names it
 * @param releases those that the catalog lists; documents and index pages may add more
 */
public record Product(
    String id,
    String name,
    List<String> names,
    List<String> cues,
    ReleaseLine releases,
    PublicationSite site) {

  /** A product that no catalog file describes. */
  public static Product unlisted(String id) {
    return new Product(
        id,
        id,
        List.of(id),
        List.of(),
        new ReleaseLine(Scheme.PLAIN, List.of()),
        PublicationSite.NONE);
  }

  /** This product with the releases that documents or index pages add to it. */
  public Product with(List<Release> more) {
    boolean known = more.stream().allMatch(it -> releases.byId(it.id()).equals(Optional.of(it)));
    return known ? this : new Product(id, name, names, cues, releases.with(more), site);
  }

  /** The address to cite for a release's notes. Empty when none is known. */
  public Optional<String> citation(Release release) {
    return notes(release).stream()
        .findFirst()
        .or(() -> site.changelogs().stream().findFirst())
        .or(() -> Optional.ofNullable(site.github()).map(GitHubRepository::page));
  }

  /** Where the release's own notes may be, best first. */
  public List<String> notes(Release release) {
    return fill(site.notes(), release);
  }

  /** Where the list of the release's components may be, best first. */
  public List<String> manifests(Release release) {
    return fill(site.manifests(), release);
  }

  private List<String> fill(List<AddressPattern> addresses, Release release) {
    ReleaseLine line =
        releases.byId(release.id()).isPresent() ? releases : releases.with(List.of(release));
    return addresses.stream()
        .filter(address -> address.serves(release, line))
        .map(address -> address.of(release))
        .distinct()
        .toList();
  }
}
