package dev.relnotes.cli.command;

import static java.util.Objects.requireNonNull;

import dev.relnotes.corpus.RefusalException;
import dev.relnotes.question.spec.Arguments;
import dev.relnotes.question.spec.Front;
import dev.relnotes.question.spec.Parameter;
import dev.relnotes.question.spec.Parameter.Shape;
import dev.relnotes.render.Terminal;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Makes a command's options and operands from declared parameters, and reads their values back. */
public final class ParameterOptions {
  private final CommandSpec spec;
  private final IdentityHashMap<Parameter, List<ArgSpec>> sources = new IdentityHashMap<>();

  public ParameterOptions(CommandSpec spec, List<Parameter> parameters) {
    this.spec = spec;
    parameters.forEach(this::add);
  }

  /** The values of the command line that was parsed. */
  public Arguments arguments(Terminal terminal) {
    return Arguments.ofTerminal(terminal, this::values);
  }

  private void add(Parameter parameter) {
    List<ArgSpec> added = new ArrayList<>();
    if (!parameter.name(Front.TERMINAL).isEmpty()) {
      added.add(option(parameter));
    }
    if (parameter.operand()) {
      added.add(operand(parameter));
    }
    // A lambda on one of picocli's types cannot be archived, and would be made at every start.
    for (ArgSpec one : added) {
      spec.add(one);
    }
    sources.put(parameter, added);
  }

  private OptionSpec option(Parameter parameter) {
    OptionSpec.Builder option =
        OptionSpec.builder("--" + parameter.name(Front.TERMINAL))
            .description(
                parameter.operand()
                    ? "The same as " + parameter.label() + "."
                    : parameter.description())
            .required(parameter.isRequired() && !parameter.operand())
            .order(spec.options().size());
    return switch (parameter.shape()) {
      case FLAG -> option.type(boolean.class).build();
      case LIST, REPEATED -> option.type(String[].class).paramLabel(parameter.label()).build();
      case TEXT, WORDS, TERM, NUMBER ->
          option.type(String.class).paramLabel(parameter.label()).build();
    };
  }

  private PositionalParamSpec operand(Parameter parameter) {
    if (parameter.shape() == Shape.TERM) {
      spec.parser()
          .unmatchedOptionsArePositionalParams(true)
          .posixClusteredShortOptionsAllowed(false);
    }
    boolean one = parameter.shape() == Shape.TEXT;
    return PositionalParamSpec.builder()
        .index(spec.positionalParameters().size() + (one ? "" : "..*"))
        .arity((parameter.isRequired() ? "1" : "0") + (one ? "..1" : "..*"))
        .required(parameter.isRequired())
        .type(one ? String.class : String[].class)
        .paramLabel(parameter.label())
        .description(parameter.description())
        .build();
  }

  private List<String> values(Parameter parameter) {
    List<String> values = new ArrayList<>();
    for (ArgSpec source : requireNonNull(sources.get(parameter), "not a declared parameter")) {
      Object value = source.getValue();
      if (value instanceof String[] several) {
        values.addAll(List.of(several));
      } else if (value != null) {
        values.add(value.toString());
      }
    }
    if (parameter.shape() == Shape.TERM && values.size() > 1) {
      refuseStrayOption(values);
    }
    return values;
  }

  /** A term may be a flag, but a flag among other words is a mistyped option. */
  private void refuseStrayOption(List<String> words) {
    for (String word : words) {
      if (word.startsWith("--")) {
        throw new RefusalException(
            "Unknown option %s. Quote a term of several words that holds a flag. See \"%s --help\"."
                .formatted(word, spec.name()));
      }
    }
  }
}
