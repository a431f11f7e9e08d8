package dev.relnotes.corpus.release;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One release of a product.
 *
 * @param id dotted numbers, as {@code 12.4.1}, with a suffix such as {@code -rc1} on some previews
 * @param name what its maker calls it, as {@code 12.4 Update 1}
 * @param date its month, as {@code 2024-04}
 * @param builds other numbers that name it, such as its compiler's {@code 12.4.131}
 * @param formerNumbering the product later restarted its numbering, so this is older than it reads
 */
@JsonIgnoreProperties(
    value = {"builds", "formerNumbering"},
    allowSetters = true)
public record Release(
    String id,
    String name,
    @Nullable String date,
    boolean preview,
    List<String> builds,
    boolean formerNumbering) {

  public Release {
    builds = builds == null ? List.of() : List.copyOf(builds);
  }

  public static Release of(String id, String name, @Nullable String date) {
    return new Release(id, name, date, false, List.of(), false);
  }

  public Release dated(@Nullable String month) {
    return new Release(id, name, month, preview, builds, formerNumbering);
  }

  public Release inFormerNumbering() {
    return new Release(id, name, date, preview, builds, true);
  }

  /** The first two numbers of the id: {@code 12.4} for every 12.4.x. */
  public String series() {
    return Version.parse(id).map(Version::series).orElse(id);
  }
}
