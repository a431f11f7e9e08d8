package dev.relnotes.corpus.release;

import dev.relnotes.corpus.RefusalException;
import dev.relnotes.corpus.message.Message;
import dev.relnotes.corpus.message.NextStep;
import dev.relnotes.corpus.message.Suggestion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A product's releases in order, and what each way of writing one means. Immutable. */
public final class ReleaseLine {
  /** No product has had this many updates, so a third number from here on is a build's. */
  private static final int FIRST_BUILD_NUMBER = 10;

  private final Scheme scheme;
  private final List<Release> releases;
  private final Map<String, Integer> positions = new HashMap<>();

  /** Parsed on first use, since a question needs few products' versions. */
  private volatile @Nullable List<Version> versions;

  /**
   * Of two releases with one version the first counts, and the second may only place it in time.
   */
  public ReleaseLine(Scheme scheme, Collection<Release> releases) {
    this(ordered(scheme, releases), scheme);
  }

  private ReleaseLine(List<Release> ordered, Scheme scheme) {
    this.scheme = scheme;
    this.releases = List.copyOf(ordered);
    for (Release release : ordered) {
      positions.put(release.id(), positions.size());
    }
  }

  /** The line whose {@link #all} gave these, without ordering them again. */
  public static ReleaseLine restore(Scheme scheme, List<Release> all) {
    return new ReleaseLine(all, scheme);
  }

  private static List<Release> ordered(Scheme scheme, Collection<Release> releases) {
    TreeMap<Version, Release> byVersion = new TreeMap<>();
    for (Release release : releases) {
      byVersion.merge(Version.of(release.id()), release, ReleaseLine::completed);
    }
    return scheme == Scheme.DATED ? byDate(byVersion.values()) : byNumbering(byVersion.values());
  }

  private List<Version> versions() {
    List<Version> parsed = versions;
    if (parsed == null) {
      parsed = releases.stream().map(release -> Version.of(release.id())).toList();
      versions = parsed;
    }
    return parsed;
  }

  private static Release completed(Release first, Release second) {
    Release dated = first.date() == null ? first.dated(second.date()) : first;
    return second.formerNumbering() ? dated.inFormerNumbering() : dated;
  }

  private static List<Release> byNumbering(Collection<Release> byVersion) {
    List<Release> ordered = new ArrayList<>();
    for (Release release : byVersion) {
      if (release.formerNumbering()) {
        ordered.add(release);
      }
    }
    for (Release release : byVersion) {
      if (!release.formerNumbering()) {
        ordered.add(release);
      }
    }
    return ordered;
  }

  /** An undated release stays next to the version before it. */
  private static List<Release> byDate(Collection<Release> byVersion) {
    Map<String, String> dates = new HashMap<>();
    String date = "";
    for (Release release : byVersion) {
      date = release.date() == null ? date : release.date();
      dates.put(release.id(), date);
    }
    return byVersion.stream()
        .sorted(Comparator.comparing(release -> dates.getOrDefault(release.id(), "")))
        .toList();
  }

  public Scheme scheme() {
    return scheme;
  }

  /** Oldest first. */
  public List<Release> all() {
    return releases;
  }

  /** This line with the releases that documents or index pages add to it. */
  public ReleaseLine with(Collection<Release> more) {
    List<Release> all = new ArrayList<>(releases);
    all.addAll(more);
    return new ReleaseLine(scheme, all);
  }

  public Optional<Release> byId(String id) {
    return Optional.ofNullable(positions.get(id)).map(releases::get);
  }

  /** Orders two release ids. An id that is not on the line goes by its numbers. */
  public int compare(String first, String second) {
    Integer one = positions.get(first);
    Integer other = positions.get(second);
    return one != null && other != null
        ? Integer.compare(one, other)
        : Version.of(first).compareTo(Version.of(second));
  }

  /**
   * The one release that a document means by this spelling, where a bare {@code 12.4} is the first
   * of its series. A release that is not on the line is made up from the spelling, without a date.
   * Empty when the text is no version.
   */
  public Optional<Release> identify(String spelled) {
    Optional<Release> named = named(spelled);
    return named.isPresent() ? named : ReleaseSpelling.parse(spelled, scheme).map(this::identify);
  }

  /** Like {@link #identify}, for what a user gives, which may be a tag or a package's version. */
  public Optional<Release> identifyTyped(String typed) {
    return identify(unpackaged(typed));
  }

  /** The release in an image's tag or a package's version: 1.17.8 for {@code 1.17.8-1}. */
  public String unpackaged(String typed) {
    if (positions.containsKey(typed)) {
      return typed;
    }
    String release = PackagedVersion.release(typed.strip(), versions());
    return release.equals(typed) || named(typed).isEmpty() ? release : typed.strip();
  }

  private Release identify(ReleaseSpelling spelling) {
    Version version = spelling.version();
    if (scheme == Scheme.UPDATES && version.suffix().isEmpty()) {
      boolean build = version.number(2) >= FIRST_BUILD_NUMBER;
      if (spelling.update() != null || version.numbers().size() < 3 || build) {
        int patch = spelling.update() == null ? 0 : spelling.update();
        return named(spelling.updateName())
            .orElseGet(() -> update(version.number(0) + "." + version.number(1), patch));
      }
      return exactly(version)
          .orElseGet(
              () ->
                  update(
                      version.series(),
                      Math.max(0, version.number(2) - firstPatch(version.series()))));
    }
    Version whole =
        spelling.update() == null || spelling.update() == 0
            ? version
            : Version.of(version.series() + "." + spelling.update());
    String id = whole.toString();
    boolean asWritten = spelling.update() == null && spelling.written().matches("\\d++\\.\\S++");
    String name = asWritten ? spelling.written() : id;
    return exactly(whole)
        .orElseGet(() -> new Release(id, name, null, !whole.suffix().isEmpty(), List.of(), false));
  }

  /** A series that began with previews, as 13.4 did, numbers its updates from its first release. */
  private Release update(String series, int update) {
    String name = update == 0 ? series : series + " Update " + update;
    return Release.of(series + "." + (firstPatch(series) + update), name, null);
  }

  private int firstPatch(String series) {
    return named(series).map(release -> Version.of(release.id()).number(2)).orElse(0);
  }

  private Optional<Release> named(String typed) {
    String text = ReleaseSpelling.normal(typed);
    String number = text.startsWith("v") ? text.substring(1) : text;
    for (Release release : releases) {
      if (release.name().equalsIgnoreCase(text) || release.builds().contains(number)) {
        return Optional.of(release);
      }
    }
    return Optional.empty();
  }

  private Optional<Release> exactly(Version version) {
    for (int i = 0; i < releases.size(); i++) {
      if (versions().get(i).compareTo(version) == 0) {
        return Optional.of(releases.get(i));
      }
    }
    return Optional.empty();
  }

  /**
   * The releases on the line that a filter means, oldest first, and none when it means nothing
   * here: {@code 12.4} is all of 12.4.x, {@code 11.4..12.2} a range whose either end may be left
   * off, and {@code latest} the newest that is no preview.
   */
  public List<Release> matching(String filter) {
    int dots = filter.indexOf("..");
    if (dots < 0) {
      return under(filter);
    }
    int from = bound(filter.substring(0, dots), true);
    int to = bound(filter.substring(dots + 2), false);
    return from < 0 || to < from ? List.of() : releases.subList(from, to);
  }

  /** Where a range starts or stops. Its ends need not be releases: {@code 12.7..} is fine. */
  private int bound(String typed, boolean start) {
    if (typed.isBlank()) {
      return start ? 0 : releases.size();
    }
    List<Release> meant = under(typed);
    if (!meant.isEmpty()) {
      return start ? releases.indexOf(meant.get(0)) : releases.indexOf(last(meant)) + 1;
    }
    return identifyTyped(typed)
        .map(
            end ->
                (int)
                    releases.stream()
                        .filter(it -> it.formerNumbering() || compare(it.id(), end.id()) < 0)
                        .count())
        .orElse(-1);
  }

  private List<Release> under(String asTyped) {
    Integer position = positions.get(asTyped);
    if (position != null) {
      return startingWith(versions().get(position));
    }
    String typed = unpackaged(asTyped);
    if (ReleaseSpelling.normal(typed).equals("latest")) {
      return releases.isEmpty() ? List.of() : List.of(last(withoutPreviews(releases)));
    }
    Optional<ReleaseSpelling> spelling = ReleaseSpelling.parse(typed, scheme);
    if (spelling.isEmpty() || spelling.get().update() != null) {
      return identify(typed).flatMap(release -> byId(release.id())).stream().toList();
    }
    Version version = spelling.get().version();
    List<Release> under = startingWith(version);
    if (!under.isEmpty()) {
      return under;
    }
    Optional<Release> named = named(typed);
    // A compiler build that the catalog does not list still tells its series.
    return named.isEmpty() && scheme == Scheme.UPDATES && version.number(2) >= FIRST_BUILD_NUMBER
        ? startingWith(Version.of(version.series()))
        : named.stream().toList();
  }

  private List<Release> startingWith(Version prefix) {
    List<Release> under = new ArrayList<>();
    List<Version> all = versions();
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).startsWith(prefix)) {
        under.add(releases.get(i));
      }
    }
    return under;
  }

  /** The releases that share their first two numbers with this one, oldest first. */
  public List<Release> seriesOf(Release release) {
    return startingWith(Version.of(release.series()));
  }

  /** Like {@link #matching}, but refuses a filter that means nothing and names what is near. */
  public List<Release> require(String typed) {
    List<Release> meant = matching(typed);
    if (meant.isEmpty()) {
      throw unknown(typed);
    }
    return meant;
  }

  /** The first release that the text means, skipping previews unless it means nothing else. */
  public Release first(String typed) {
    return choices(typed).get(0);
  }

  /** The newest release that the text means, skipping previews unless it means nothing else. */
  public Release newest(String typed) {
    return last(choices(typed));
  }

  /** Where one release is wanted, the refusal must not advise a range. */
  private List<Release> choices(String typed) {
    List<Release> meant = matching(typed);
    if (meant.isEmpty()) {
      throw unknown(typed, false);
    }
    return withoutPreviews(meant);
  }

  /** The refusal of a filter that means nothing here, which names what is near. */
  public RefusalException unknown(String typed) {
    return unknown(typed, true);
  }

  private RefusalException unknown(String typed, boolean takesRange) {
    if (releases.isEmpty()) {
      return new RefusalException(
          Message.of(
              "No release of this product is known yet. Run %s or %s.",
              NextStep.sync().placeholder("PRODUCT"), NextStep.of("ingest").placeholder("FILE")));
    }
    int place = typed.contains("..") || typed.isBlank() ? -1 : bound(typed, true);
    List<String> near = NearestReleases.to(typed, releases, place);
    if (near.isEmpty()) {
      String newest = last(releases).id();
      String range = ", or a range from old to new like " + releases.get(0).id() + ".." + newest;
      return new RefusalException(
          "\"%s\" names no release. Write one like %s%s."
              .formatted(typed, newest, takesRange ? range : ""));
    }
    return new RefusalException(
        Message.of(
            "No release %s is known. Nearest: %s. See %s.",
            typed,
            Suggestion.each(typed, near, near.size() > 2 ? ", " : " and "),
            NextStep.of("releases")));
  }

  private static List<Release> withoutPreviews(List<Release> some) {
    List<Release> finished = some.stream().filter(release -> !release.preview()).toList();
    return finished.isEmpty() ? some : finished;
  }

  private static Release last(List<Release> some) {
    return some.get(some.size() - 1);
  }
}
