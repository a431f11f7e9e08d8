package dev.relnotes.cli.schema;

import dev.relnotes.Relnotes;
import dev.relnotes.cli.command.ExitCode;
import dev.relnotes.cli.command.Subcommand;
import dev.relnotes.corpus.base.NearestValues;
import dev.relnotes.opensearch.OpenSearch;
import dev.relnotes.render.Json;
import dev.relnotes.render.Terminal;
import dev.relnotes.schema.NamedSchema;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code relnotes schema}. */
@Command(
    description = "Print the JSON Schema of a note or of an answer.",
    footer = {
      "  relnotes schema",
      "  relnotes schema diff > diff.schema.json",
      "  relnotes schema --list",
      "  relnotes schema opensearch"
    })
public final class SchemaCommand extends Subcommand {
  @Parameters(
      paramLabel = "NAME",
      arity = "0..1",
      description =
          "note (the default), a command such as search, or opensearch for an index's mapping.")
  private String name = NamedSchema.NOTE.name();

  @Option(names = "--list", description = "List the names.")
  private boolean list;

  @Override
  public int run(Relnotes relnotes, Terminal terminal) {
    if (list) {
      terminal.out().print(names().stripTrailing() + "\n");
    } else if (name.equalsIgnoreCase(OpenSearch.NAME)) {
      terminal.out().print(OpenSearch.mapping().stripTrailing() + "\n");
    } else {
      Json.writeIndented(named().schema(), terminal.out());
    }
    return ExitCode.DONE;
  }

  private NamedSchema named() {
    return NamedSchema.all().stream()
        .filter(it -> it.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> NearestValues.unknown("schema", name, descriptions().keySet()));
  }

  private static String names() {
    return descriptions().entrySet().stream()
        .map(it -> "%-12s%s".formatted(it.getKey(), it.getValue()))
        .collect(Collectors.joining("\n"));
  }

  private static Map<String, String> descriptions() {
    Map<String, String> byName = new LinkedHashMap<>();
    NamedSchema.all().forEach(it -> byName.put(it.name(), it.description()));
    byName.put(OpenSearch.NAME, "The mapping for export --format opensearch");
    return byName;
  }
}
