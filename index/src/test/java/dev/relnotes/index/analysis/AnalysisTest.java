package dev.relnotes.index.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.relnotes.index.analysis.CodeWords.Word;
import dev.relnotes.index.analysis.Stems.Token;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnalysisTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "sm_70",
        "--threads",
        "-rdc",
        "cuda_fp16.h",
        "C++17",
        "12.4.1",
        "thrust::sort",
        "cuda-gdb",
        "cusparse<t>csrmv",
        "cublas{S,D}gemm",
        "CUB-1234"
      })
  void codeStaysOneWordAmongPunctuation(String word) {
    assertThat(CodeWords.of("(" + word + "), " + word + "."))
        .extracting(Word::text)
        .containsExactly(word, word);
  }

  @Test
  void aCallOrAnAssignmentComesApart() {
    assertThat(CodeWords.of("cudaFree(p) -arch=sm_70 a->b"))
        .extracting(Word::text)
        .containsExactly("cudaFree", "p", "-arch", "sm_70", "a", "b");
  }

  @ParameterizedTest
  @CsvSource({
    "cudaMemcpy2DAsync, cuda memcpy2d async",
    "CUDA_MODULE_LOADING, cuda module loading",
    "nvmlMPSAsync, nvml mps async",
    "libcufft.so.11.2, libcufft so 11.2"
  })
  void anIdentifierHasParts(String word, String parts) {
    assertThat(String.join(" ", Identifiers.parts(word))).isEqualTo(parts);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "cuMemAlloc_v2; cumemalloc",
        "cuda_fp16.h; cuda_fp16",
        "12.4.1; 12.4",
        "v1.26.2; 1.26",
        "C++17; c++",
        "--Threads; -threads",
        "cublas{S,D}gemm; cublasdgemm"
      })
  void aWordIsIndexedUnderItsOtherSpelling(String word, String spelling) {
    assertThat(WordForms.spellings(word)).extracting(WordForms.Form::term).contains(spelling);
  }

  @Test
  void aHyphenatedWordTakesThePositionsOfItsHalves() {
    assertThat(Stems.in("multi-GPU plans"))
        .extracting(Token::term, Token::position)
        .containsExactly(
            tuple("multigpu", 0), tuple("multi", 0), tuple("gpu", 1), tuple("plan", 2));
  }

  @Test
  void aTypedRoutineIsKnownByItsRoot() {
    assertThat(TypedRoutines.root("cublasDgemmBatched")).contains("gemm");
    assertThat(Glossary.meanings("cusolverDnZgetrf"))
        .anyMatch(it -> it.contains("LU factorization"));
  }

  @Property(tries = 500, seed = "1")
  void everyTokenLiesInTheTextAndNoneGoesBack(
      @ForAll @Chars({'a', 'B', '1', '_', '-', '.', ':', '+', '<', 't', '>', ' ', 'İ'})
          String text) {
    List<Token> tokens = Stems.in(text);

    assertThat(tokens).allMatch(it -> it.start() < it.end() && it.end() <= text.length());
    assertThat(tokens).extracting(Token::start).isSorted();
  }
}
