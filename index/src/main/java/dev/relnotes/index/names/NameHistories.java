package dev.relnotes.index.names;

import dev.relnotes.corpus.api.ApiEvent;
import dev.relnotes.corpus.api.ApiLibrary;
import dev.relnotes.corpus.api.ApiName;
import dev.relnotes.corpus.api.ApiSort;
import dev.relnotes.corpus.api.ApiTable;
import dev.relnotes.corpus.api.ChangeGroup;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.note.NameStatement;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.release.Version;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives the histories of symbols, quickly enough for all that an upgrade touches. Thread-safe. */
public final class NameHistories {

  private static final Set<String> HEADER_ENDINGS = Set.of("h", "hpp", "cuh", "inl");

  private final Corpus corpus;
  private final Known known;

  /** What has been worked out for one corpus. */
  private static final class Known {
    final Map<String, NotedNames> byProduct = new ConcurrentHashMap<>();
    final Map<String, List<Holdings>> productsByLibrary = new ConcurrentHashMap<>();
    final Map<String, List<ApiName>> entriesBySpelling = new ConcurrentHashMap<>();
    final Map<String, NameHistory> ofEntries = new ConcurrentHashMap<>();
    final Map<List<String>, NameHistory> inNotes = new ConcurrentHashMap<>();
    final Map<String, GroupNames> ofGroups = new ConcurrentHashMap<>();
  }

  /**
   * The names of a {@link ChangeGroup}.
   *
   * @param told those to which a note or a name family may add
   * @param alike those of which only the headers tell, and which so have the same history
   */
  public record GroupNames(List<String> told, List<String> alike) {}

  /** A name as one note spells it. */
  private record Use(String spelling, Note note) {}

  /** The names in one product's notes: those that they spell, by {@link #key}, and the groups. */
  private record NotedNames(Map<String, List<Use>> uses, List<GroupWithdrawal> groups) {}

  public NameHistories(Corpus corpus) {
    this.corpus = corpus;
    known = corpus.cache(Known.class, Known::new);
  }

  public NameHistory of(ApiName entry) {
    return known.ofEntries.computeIfAbsent(entry.name(), name -> reconciled(entry));
  }

  public GroupNames namesOf(ChangeGroup group) {
    return known.ofGroups.computeIfAbsent(
        group.example().name(),
        unused -> {
          Map<Boolean, List<String>> byTold =
              group.names().stream().collect(Collectors.partitioningBy(toldOf(group.example())));
          return new GroupNames(
              byTold.getOrDefault(true, List.of()), byTold.getOrDefault(false, List.of()));
        });
  }

  /**
   * Tests whether a note or a name family may add to what the table has of a name, whose entry is
   * otherwise like this one.
   */
  public Predicate<String> toldOf(ApiName alike) {
    List<NotedNames> products = new ArrayList<>();
    List<GroupWithdrawal> groups = new ArrayList<>();
    for (Holdings product : products(alike.library())) {
      products.add(noted(product));
      for (GroupWithdrawal group : noted(product).groups()) {
        if (group.prefix() != null || group.holds(alike.name(), alike)) {
          groups.add(group);
        }
      }
    }
    return name -> {
      String key = key(name);
      for (NotedNames product : products) {
        if (product.uses().containsKey(key)) {
          return true;
        }
      }
      for (GroupWithdrawal group : groups) {
        if (group.holds(name, alike)) {
          return true;
        }
      }
      return NameFamily.of(name).isPresent();
    };
  }

  /** What a product's notes say of the groups that an entry belongs to. */
  List<TermStatement> ofGroups(ApiName entry, Holdings product) {
    List<TermStatement> statements = new ArrayList<>();
    for (GroupWithdrawal group : noted(product).groups()) {
      if (group.bearsOn(entry)) {
        statements.add(new TermStatement(group));
      }
    }
    return statements;
  }

  List<Holdings> products(String library) {
    return known.productsByLibrary.computeIfAbsent(library, this::productsOf);
  }

  private NameHistory reconciled(ApiName entry) {
    // A note that spells the entry's own name then needs no file of the table.
    known.entriesBySpelling.put(entry.name(), List.of(entry));
    List<TermMentions> notes = new ArrayList<>();
    for (Holdings product : products(entry.library())) {
      List<TermStatement> statements = new ArrayList<>();
      for (Use use : uses(product, entry.name())) {
        if (means(use, entry)) {
          TermStatement.of(new LiteralTerm(use.spelling()), use.note()).ifPresent(statements::add);
        }
      }
      statements.addAll(ofGroups(entry, product));
      if (!statements.isEmpty()) {
        notes.add(TermMentions.of(product, statements.stream()));
      }
    }
    return EventReconciler.history(entry.name(), entry, notes);
  }

  /** That of the table's entry spelled exactly so, or else of the name in one product's notes. */
  NameHistory named(String name, String product) {
    return ApiTable.builtIn().get(name).map(this::of).orElseGet(() -> inNotes(name, product));
  }

  /** That of a GPU target, such as sm_70, in the toolkit's notes. */
  public NameHistory ofTarget(String target) {
    return fromNotes(NameTerm.parse(target), Corpus.DEFAULT_PRODUCT);
  }

  /** The histories that a note's symbol bears on. It may leave out a structure or a namespace. */
  public List<NameHistory> meantBy(String symbol, Note note) {
    List<NameHistory> entries =
        entriesMeant(symbol).stream()
            .filter(it -> it.product().equals(note.product()) && means(new Use(symbol, note), it))
            .map(this::of)
            .toList();
    return entries.isEmpty() ? List.of(inNotes(symbol, note.product())) : entries;
  }

  private NameHistory inNotes(String name, String product) {
    return known.inNotes.computeIfAbsent(
        List.of(product, name), key -> fromNotes(NameTerm.ofWords(name), product));
  }

  private NameHistory fromNotes(NameTerm term, String product) {
    Holdings holdings = corpus.holdings(product);
    Stream<Note> notes =
        term instanceof LiteralTerm
            ? notesOf(uses(holdings, term.name())).stream()
            : corpus.history(product).notes().stream();
    return EventReconciler.history(
        term.name(),
        null,
        List.of(
            TermMentions.of(
                holdings, notes.flatMap(note -> TermStatement.of(term, note).stream()))));
  }

  private static Collection<Note> notesOf(List<Use> uses) {
    Map<String, Note> byId = new LinkedHashMap<>();
    uses.forEach(use -> byId.put(use.note().id(), use.note()));
    return byId.values();
  }

  /**
   * A name that several entries end in, or an ordinary word, means one whose headers or structure
   * bear the note out, or the only one of the note's library.
   */
  private boolean means(Use use, ApiName entry) {
    Optional<Version> release = Version.parse(use.note().effective());
    if (release.isEmpty() || use.spelling().equals(entry.name())) {
      return release.isPresent();
    }
    if (entry.sort() == ApiSort.MEMBER
        && !entry.name().endsWith(use.spelling().replace("::", "."))) {
      return false;
    }
    boolean distinct = new LiteralTerm(use.spelling()).isCode() || entry.sort() == ApiSort.LIBRARY;
    boolean borneOut =
        use.note().kind().withdraws()
            && (entry.structure().filter(it -> namesStructure(use.note(), it)).isPresent()
                || Stream.of(entry.removal(), entry.last(ApiEvent.Step.DEPRECATED))
                    .flatMap(Optional::stream)
                    .anyMatch(
                        it ->
                            !it.when().precedes(release.get())
                                && (distinct || !it.when().isAheadOf(release.get()))));
    if (!distinct && !borneOut) {
      return false;
    }
    List<ApiName> found = entriesMeant(use.spelling());
    List<ApiName> meant =
        borneOut || found.size() == 1
            ? found
            : found.stream().filter(it -> use.note().components().contains(it.library())).toList();
    return (borneOut || meant.size() == 1)
        && meant.stream().anyMatch(it -> it.name().equals(entry.name()));
  }

  /** Notes write out names that the headers shorten: cudaDeviceProperties for cudaDeviceProp. */
  public static boolean namesStructure(Note note, String structure) {
    return note.symbols().stream().anyMatch(it -> it.startsWith(structure));
  }

  private List<ApiName> entriesMeant(String spelling) {
    return known.entriesBySpelling.computeIfAbsent(spelling, ApiTable.builtIn()::find);
  }

  /** CUPTI's own notes carry the toolkit's numbers, and Thrust's do not. */
  private List<Holdings> productsOf(String libraryId) {
    ApiLibrary library = ApiTable.builtIn().library(libraryId);
    return corpus.products().stream()
        .filter(Holdings::hasNotes)
        .filter(
            it ->
                it.product().equals(library.product())
                    || (it.product().equals(libraryId)
                        && it.releases().all().stream()
                            .anyMatch(release -> library.headers().contains(release.series()))))
        .sorted(Comparator.comparing(it -> !it.product().equals(library.product())))
        .toList();
  }

  private List<Use> uses(Holdings product, String name) {
    return noted(product).uses().getOrDefault(key(name), List.of());
  }

  private NotedNames noted(Holdings product) {
    return known.byProduct.computeIfAbsent(product.product(), this::index);
  }

  private NotedNames index(String product) {
    List<GroupWithdrawal> groups = new ArrayList<>();
    Map<String, List<Use>> byKey = new HashMap<>();
    for (Note note : corpus.history(product).notes()) {
      groups.addAll(GroupWithdrawal.in(note));
      Set<String> names = new LinkedHashSet<>(note.symbols());
      names.addAll(note.affected());
      for (NameStatement statement : note.statements()) {
        names.add(statement.name());
      }
      for (String name : names) {
        byKey.computeIfAbsent(key(name), it -> new ArrayList<>()).add(new Use(name, note));
      }
    }
    return new NotedNames(byKey, groups);
  }

  /** What all spellings of a name share: its last part, without case, dashes or a file's ending. */
  private static String key(String name) {
    String stem = name.replace("()", "");
    int dot = stem.lastIndexOf('.');
    if (dot >= 0) {
      stem = withoutFileEnding(stem.replace("<", "").replace(">", ""));
    }
    if (stem.startsWith("-")) {
      stem = stem.substring(stem.startsWith("--") ? 2 : 1);
      stem = stem.startsWith("l") ? stem.substring(1) : stem;
    } else if (stem.startsWith("lib")) {
      stem = stem.substring("lib".length());
    }
    int joint = Math.max(stem.lastIndexOf(':'), dot < 0 ? dot : stem.lastIndexOf('.'));
    return stem.substring(joint + 1).toLowerCase(Locale.ROOT);
  }

  private static String withoutFileEnding(String name) {
    int end = name.length();
    while (end > 0 && ".0123456789".indexOf(name.charAt(end - 1)) >= 0) {
      end--;
    }
    if (name.startsWith(".so", end - ".so".length())) {
      return name.substring(0, end - ".so".length());
    }
    int dot = name.lastIndexOf('.');
    return HEADER_ENDINGS.contains(name.substring(dot + 1)) ? name.substring(0, dot) : name;
  }
}
