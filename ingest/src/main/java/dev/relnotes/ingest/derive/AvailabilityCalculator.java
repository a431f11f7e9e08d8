package dev.relnotes.ingest.derive;

import dev.relnotes.corpus.catalog.Product;
import dev.relnotes.corpus.document.ParsedDocument;
import dev.relnotes.corpus.document.StoredDocument;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.release.Availability;
import dev.relnotes.corpus.release.Coverage;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.store.SyncRecord;
import dev.relnotes.corpus.text.Credentials;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells the notes that a sync could still fetch from those that were never published. */
final class AvailabilityCalculator {
  private final Product product;
  private final SyncRecord record;
  private final Set<String> settledPages = new HashSet<>();
  private final Set<String> withOwnDocument = new HashSet<>();
  private boolean changelogIngested;

  /** {@code usable} are the product's stored documents, less those that give no notes. */
  AvailabilityCalculator(Product product, SyncRecord record, List<StoredDocument> usable) {
    this.product = product;
    this.record = record;
    Set<String> hashes = new HashSet<>();
    for (StoredDocument document : usable) {
      hashes.add(document.sha256());
      settledPages.add(document.from());
      changelogIngested |=
          !document.fetched() && document.scope() == ParsedDocument.Scope.CHANGELOG;
      if (document.scope() == ParsedDocument.Scope.RELEASE) {
        withOwnDocument.add(document.release());
      }
    }
    record.documents().entrySet().stream()
        .filter(page -> hashes.contains(page.getValue()))
        .forEach(page -> settledPages.add(page.getKey()));
    settledPages.addAll(record.absent());
  }

  /** {@code discovered} are the releases that index pages have listed. */
  Holdings applyTo(Holdings merged, List<Release> discovered) {
    Product known = product.with(merged.releases().all());
    Map<String, Coverage> coverage = new HashMap<>(merged.coverage());
    Set<String> outstanding = new HashSet<>();
    Set<String> notInMirror = new HashSet<>();
    for (Release release : merged.releases().all()) {
      Optional<String> page =
          known.notes(release).stream()
              .findFirst()
              .map(Credentials::removeFromAddress)
              .or(() -> onGitHub(release, discovered));
      if (isSettled(release, page, merged.coverageOf(release.id()))) {
        coverage.putIfAbsent(release.id(), Coverage.UNPUBLISHED);
      } else {
        outstanding.add(release.id());
        page.filter(record.notInMirror()::contains)
            .ifPresent(unused -> notInMirror.add(release.id()));
      }
    }
    boolean indexed =
        (product.site().indexes().isEmpty() && product.site().github() == null)
            || (!discovered.isEmpty() && !record.listCutShort());
    Set<String> catalogued =
        product.releases().all().stream().map(Release::id).collect(Collectors.toSet());
    return new Holdings(
        merged.product(),
        merged.name(),
        merged.releases(),
        coverage,
        merged.noteCounts(),
        merged.components(),
        new Availability(
            indexed && (changelogIngested || hasChangelogs()),
            catalogued,
            outstanding,
            notInMirror));
  }

  /**
   * Where a product has both, a section of its changelog does not stand in for a release's page.
   */
  private boolean isSettled(Release release, Optional<String> page, Coverage coverage) {
    if (page.isEmpty()) {
      return coverage == Coverage.WHOLE || hasChangelogs();
    }
    return settledPages.contains(page.get())
        || withOwnDocument.contains(release.id())
        || (coverage == Coverage.WHOLE && product.site().changelogs().isEmpty());
  }

  private Optional<String> onGitHub(Release release, List<Release> discovered) {
    return Optional.ofNullable(product.site().github())
        .filter(unused -> discovered.stream().anyMatch(it -> it.id().equals(release.id())))
        .map(repository -> repository.entry(release.id()));
  }

  private boolean hasChangelogs() {
    return settledPages.containsAll(
        product.site().changelogs().stream().map(Credentials::removeFromAddress).toList());
  }
}
