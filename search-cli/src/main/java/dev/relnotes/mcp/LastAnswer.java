package dev.relnotes.mcp;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The answer that a client is paging through. Its further pages are cut from the same answer, so
 * they take no time, and fit together even if the store changes meanwhile. Thread-safe.
 */
final class LastAnswer {
  private record Kept(Object call, int page, PagedAnswer answer) {}

  private @Nullable Kept kept;

  /**
   * Works the answer out, unless the last call was the same but for a lower page.
   *
   * @param call the tool and its arguments, without the page
   */
  synchronized PagedAnswer.AnswerPage page(Object call, int number, Supplier<PagedAnswer> work) {
    if (kept != null && !(kept.call().equals(call) && number > kept.page())) {
      kept = null; // A long answer is not held beside the next.
    }
    PagedAnswer answer = kept == null ? work.get() : kept.answer();
    PagedAnswer.AnswerPage page = answer.page(number);
    kept = new Kept(call, number, answer);
    return page;
  }
}
