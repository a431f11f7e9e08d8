package dev.relnotes.corpus.base;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MemoTest {
  @Test
  void keepsWhatFitsAndThenStartsAfresh() {
    Memo<String, Integer> memo = new Memo<>(10);
    memo.keep("hang", 1, 5);
    memo.keep("leak", 2, 5);
    assertThat(memo.get("hang")).isEqualTo(1);

    memo.keep("race", 3, 1);

    assertThat(memo.get("hang")).isNull();
    assertThat(memo.get("race")).isEqualTo(3);
  }
}
