package dev.relnotes.index.lucene;

import dev.relnotes.corpus.base.Named;
import dev.relnotes.corpus.holdings.Selection;
import dev.relnotes.corpus.note.Note;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.facet.DrillDownQuery;
import org.apache.lucene.facet.FacetsConfig;
import org.apache.lucene.index.Term;

/** What notes are counted and filtered by. Each one's id is the name of its filter. */
public enum Facet implements Named {
  PRODUCT,
  RELEASE,
  KIND,
  COMPONENT,
  PLATFORM,
  ARCH,
  TAG,
  /** Counted by year, and filtered by {@link NoteFields#months}. */
  DATE;

  /**
   * A value of {@link #RELEASE}, which holds the product because products share version numbers.
   */
  public static String release(String product, String release) {
    return product + " " + release;
  }

  static FacetsConfig config() {
    FacetsConfig config = new FacetsConfig();
    for (Facet facet : values()) {
      config.setMultiValued(facet.id(), List.of(COMPONENT, PLATFORM, ARCH, TAG).contains(facet));
      // No query asks for a facet without a value.
      config.setDrillDownTermsIndexing(
          facet.id(), FacetsConfig.DrillDownTermsIndexing.FULL_PATH_ONLY);
    }
    return config;
  }

  /** The term of the notes that have this value. */
  public Term term(String value) {
    return DrillDownQuery.term(FacetsConfig.DEFAULT_INDEX_FIELD_NAME, id(), value);
  }

  List<String> valuesOf(Note note) {
    return switch (this) {
      case PRODUCT -> List.of(note.product());
      case RELEASE -> List.of(release(note.product(), note.release()));
      case KIND -> List.of(note.kind().id());
      case COMPONENT -> note.components();
      case PLATFORM -> note.platforms();
      case ARCH -> note.architectures();
      case TAG -> ids(note.tags());
      case DATE -> note.date() == null ? List.of() : List.of(note.date().substring(0, 4));
    };
  }

  /** The values that the selection asks for, and none where it asks for no single values. */
  public Collection<String> valuesOf(Selection selection) {
    return switch (this) {
      case PRODUCT -> selection.products();
      case RELEASE -> releases(selection.releases());
      case KIND -> ids(selection.kinds());
      case COMPONENT -> selection.components();
      case PLATFORM -> selection.platforms();
      case ARCH -> selection.architectures();
      case TAG -> ids(selection.tags());
      case DATE -> List.of();
    };
  }

  private static List<String> releases(Map<String, Set<String>> byProduct) {
    List<String> values = new ArrayList<>();
    for (Map.Entry<String, Set<String>> product : byProduct.entrySet()) {
      for (String release : product.getValue()) {
        values.add(release(product.getKey(), release));
      }
    }
    return values;
  }

  private static List<String> ids(Collection<? extends Named> constants) {
    List<String> ids = new ArrayList<>();
    for (Named constant : constants) {
      ids.add(constant.id());
    }
    return ids;
  }
}
