package dev.relnotes.ingest.merge;

import dev.relnotes.corpus.note.Kind;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.note.NoteText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * Sorts copies into notes. The surest matches are made first, so that a weaker cannot take their
 * place.
 */
final class CopyClusterer {
  private final List<CopyCluster> clusters;

  private record CopyKey(String id, String component, boolean issue) {}

  private CopyClusterer(List<CopyCluster> clusters) {
    this.clusters = clusters;
  }

  /** The copies come in release order. */
  static List<CopyCluster> of(List<NoteCopy> copies) {
    CopyClusterer clustering = new CopyClusterer(identical(copies));
    clustering.joinEqualTexts();
    clustering.joinEditedTexts();
    clustering.joinRepeatsInOneDocument();
    return clustering.clusters.stream().filter(CopyCluster::isRoot).toList();
  }

  /** Copies with one text, release and component. */
  private static List<CopyCluster> identical(List<NoteCopy> copies) {
    Map<CopyKey, CopyCluster> byKey = new HashMap<>();
    String release = "";
    List<CopyCluster> clusters = new ArrayList<>();
    for (NoteCopy copy : copies) {
      Note note = copy.note();
      if (!note.release().equals(release)) {
        release = note.release();
        byKey = new HashMap<>();
      }
      CopyKey key = new CopyKey(note.id(), note.component(), note.kind() == Kind.KNOWN_ISSUE);
      CopyCluster known = byKey.get(key);
      if (known != null && sameText(known.best().note(), note)) {
        known.add(copy);
      } else {
        CopyCluster fresh = new CopyCluster(copy);
        byKey.put(key, fresh);
        clusters.add(fresh);
      }
    }
    return clusters;
  }

  /** Those of one component first. */
  private void joinEqualTexts() {
    SharedKeyPairs inComponent =
        byKey(copy -> ((long) copy.note().component().hashCode() << 32) + textHash(copy));
    SharedKeyPairs anywhere = byKey(CopyClusterer::textHash);
    for (SharedKeyPairs neighbours : List.of(inComponent, anywhere)) {
      neighbours.forEachPair(
          (earlier, later) ->
              joinIf(
                  earlier,
                  later,
                  (one, other) -> sameText(one.best().note(), other.best().note())));
    }
  }

  private static int textHash(NoteCopy copy) {
    return Note.hashOf(copy.note().id()).hashCode();
  }

  private void joinEditedTexts() {
    int[] candidates = sharingTheirNames();
    List<NoteFingerprint> fingerprints =
        IntStream.of(candidates)
            .mapToObj(i -> clusters.get(i).best().keys())
            .map(keys -> new NoteFingerprint(keys.names(), keys.words()))
            .toList();
    SharedKeyPairs neighbours =
        new SharedKeyPairs(candidates.length, (i, key) -> fingerprints.get(i).forEachKey(key));
    neighbours.forEachPair(
        (earlier, later) -> {
          if (fingerprints.get(earlier).resembles(fingerprints.get(later))) {
            joinIf(candidates[earlier], candidates[later], CopyClusterer::isEditedCopy);
          }
        });
  }

  /** Many notes open with names that no other opens with, and so can have no edited copy. */
  private int[] sharingTheirNames() {
    BitSet sharing = new BitSet();
    byKey(copy -> copy.keys().names())
        .forEachPair(
            (earlier, later) -> {
              sharing.set(earlier);
              sharing.set(later);
            });
    return sharing.stream().toArray();
  }

  /** A summary or an errata chapter repeats notes of the same document, often after a label. */
  private void joinRepeatsInOneDocument() {
    byKey(copy -> releaseAndBareText(copy.note()))
        .forEachPair(
            (earlier, later) -> {
              CopyCluster one = clusters.get(earlier).root();
              CopyCluster other = clusters.get(later).root();
              if (!one.equals(other)
                  && RepeatedTextRule.isRepeat(one.best().note(), other.best().note())) {
                one.join(other);
              }
            });
  }

  private static long releaseAndBareText(Note note) {
    String bare = RepeatedTextRule.withoutLabel(note.text());
    String hash =
        bare.length() == note.text().length() ? Note.hashOf(note.id()) : Note.contentHash(bare);
    return ((long) note.release().hashCode() << 32) + hash.hashCode();
  }

  /** The clusters that have joined no other, each under the key of its best copy. */
  private SharedKeyPairs byKey(ToLongFunction<NoteCopy> keyOf) {
    return new SharedKeyPairs(
        clusters.size(),
        (i, key) -> {
          if (clusters.get(i).isRoot()) {
            key.accept(keyOf.applyAsLong(clusters.get(i).best()));
          }
        });
  }

  private void joinIf(int earlier, int later, BiPredicate<CopyCluster, CopyCluster> alike) {
    CopyCluster one = clusters.get(earlier).root();
    CopyCluster other = clusters.get(later).root();
    if (!one.equals(other) && RepeatedTextRule.isPossible(one, other) && alike.test(one, other)) {
      one.join(other);
    }
  }

  /**
   * The longest texts are compared, so that a short copy cannot join two that go on differently.
   */
  private static boolean isEditedCopy(CopyCluster one, CopyCluster other) {
    EditDistance edit = EditDistance.between(one.longest().note(), other.longest().note());
    if (one.best().release().equals(other.best().release())) {
      return edit != EditDistance.DIFFERENT;
    }
    return edit == EditDistance.TOUCHED_UP
        && one.best().note().kind() == other.best().note().kind();
  }

  /** A hash of 32 bits alone would join a few unrelated texts in a large store. */
  private static boolean sameText(Note one, Note other) {
    return one.text().equals(other.text())
        || NoteText.squeeze(one.text()).equals(NoteText.squeeze(other.text()));
  }
}
