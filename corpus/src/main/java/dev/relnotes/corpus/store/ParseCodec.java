package dev.relnotes.corpus.store;

import dev.relnotes.corpus.document.MergeKeys;
import dev.relnotes.corpus.document.ParsedDocument;
import dev.relnotes.corpus.document.ParsedNote;
import java.util.List;

/** The compact form of a parsed document. Only a build with the same parser reads it. */
public final class ParseCodec {
  private ParseCodec() {}

  public static byte[] encode(List<ParsedDocument> parses) {
    return new BinaryEncoder().list(parses, ParseCodec::write).toBytes();
  }

  public static List<ParsedDocument> decode(byte[] bytes) {
    return new BinaryDecoder(bytes, 0).list(ParseCodec::read);
  }

  static BinaryEncoder write(BinaryEncoder out, ParsedDocument parse) {
    DerivedCodec.writeRelease(out.text(parse.sha256()).text(parse.product()), parse.release());
    out.constant(parse.scope()).list(parse.releases(), DerivedCodec::writeRelease);
    out.list(
        parse.notes(),
        (to, copy) ->
            writeKeys(NoteCodec.write(to, copy.note()).flag(copy.explicit()), copy.keys()));
    return DerivedCodec.writeFacts(out, parse.facts()).texts(parse.warnings());
  }

  static ParsedDocument read(BinaryDecoder in) {
    return new ParsedDocument(
        in.text(),
        in.text(),
        DerivedCodec.readRelease(in),
        ParsedDocument.Scope.valueOf(in.name()),
        in.list(DerivedCodec::readRelease),
        in.list(from -> new ParsedNote(NoteCodec.read(from), from.flag(), readKeys(from))),
        DerivedCodec.readFacts(in),
        in.texts());
  }

  private static void writeKeys(BinaryEncoder out, MergeKeys keys) {
    MergeKeys.Terms terms = keys.terms();
    out.bits(keys.names()).bits(keys.words()).flag(terms != null);
    if (terms != null) {
      out.numbers(terms.whole()).flag(terms.isOneSentence());
      if (!terms.isOneSentence()) {
        out.numbers(terms.opening());
      }
    }
  }

  private static MergeKeys readKeys(BinaryDecoder in) {
    return new MergeKeys(in.bits(), in.bits(), in.flag() ? readTerms(in) : null);
  }

  private static MergeKeys.Terms readTerms(BinaryDecoder in) {
    int[] whole = in.numbers();
    return new MergeKeys.Terms(whole, in.flag() ? whole : in.numbers());
  }
}
