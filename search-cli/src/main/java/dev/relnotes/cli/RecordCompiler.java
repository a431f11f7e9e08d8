package dev.relnotes.cli;

import static net.bytebuddy.matcher.ElementMatchers.isEquals;
import static net.bytebuddy.matcher.ElementMatchers.isFinal;
import static net.bytebuddy.matcher.ElementMatchers.isHashCode;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.ClassFileVersion;
import net.bytebuddy.dynamic.DynamicType;
import net.bytebuddy.dynamic.scaffold.MethodGraph;
import net.bytebuddy.implementation.EqualsMethod;
import net.bytebuddy.implementation.HashCodeMethod;

/**
 * A step of the build, which writes out the records' {@code equals} and {@code hashCode} in the
 * runnable jar. Otherwise the JVM assembles them anew in every run, and no class archive keeps
 * them.
 */
public final class RecordCompiler {
  private static final String SUFFIX = ".class";

  private RecordCompiler() {}

  /** Maven runs this with the jar's path, and with its classes on the class path. */
  public static void main(String[] args) throws IOException, ClassNotFoundException {
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]))) {
      for (Path file : classFiles(jar)) {
        String name = file.toString().replace(SUFFIX, "").replace('/', '.');
        Class<?> type = Class.forName(name, false, RecordCompiler.class.getClassLoader());
        if (type.isRecord()) {
          Files.write(file, compiled(type).getBytes());
        }
      }
    }
  }

  private static List<Path> classFiles(FileSystem jar) throws IOException {
    try (Stream<Path> files = Files.walk(jar.getPath("dev/relnotes"))) {
      return files.filter(file -> file.toString().endsWith(SUFFIX)).toList();
    }
  }

  /** The methods that javac supplies are final, which tells them from a record's own. */
  static DynamicType.Unloaded<?> compiled(Class<?> record) {
    return new ByteBuddy(ClassFileVersion.JAVA_V17)
        .with(MethodGraph.Compiler.ForDeclaredMethods.INSTANCE)
        .redefine(record)
        .method(isEquals().and(isFinal()))
        .intercept(EqualsMethod.isolated())
        .method(isHashCode().and(isFinal()))
        .intercept(HashCodeMethod.usingDefaultOffset())
        .make();
  }
}
