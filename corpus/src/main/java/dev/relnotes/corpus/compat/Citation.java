package dev.relnotes.corpus.compat;

import org.jspecify.annotations.Nullable;

/**
 * Where a compatibility fact comes from.
 *
 * @param url null for a source that has no address, such as a header file
 */
public record Citation(String title, @Nullable String url) {}
