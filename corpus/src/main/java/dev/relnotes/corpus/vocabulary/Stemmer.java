package dev.relnotes.corpus.vocabulary;

import opennlp.tools.stemmer.PorterStemmer;

/** Porter's stemmer, by which merge, search and ask all compare words. */
public final class Stemmer {
  private Stemmer() {}

  /** The stem of a word in lower case. */
  public static String stem(String word) {
    return new PorterStemmer().stem(word);
  }
}
