package io.github.movewright.puzzles.released;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Two breaks that a comparison of jars lets through: a new default method can collide with one of
 * the user's own, and a record's new component breaks the patterns that take it apart.
 */
class ShapesTest {
  @ParameterizedTest
  @ValueSource(strings = {"shapes.txt", "1.1/shapes.txt"})
  void openInterfacesGainNoMethodAndRecordsNoComponent(String file) throws ClassNotFoundException {
    Recording recording = new Recording();
    for (String line : Recording.read(file).lines().toList()) {
      String name = line.substring(0, line.indexOf(':'));
      recording.add(name, members(Class.forName("io.github.movewright." + name)));
    }
    recording.assertSameAs(file);
  }

  private static List<String> members(Class<?> type) {
    if (type.isRecord()) {
      return Stream.of(type.getRecordComponents()).map(RecordComponent::getName).toList();
    }
    return Stream.of(type.getMethods())
        .filter(method -> !Modifier.isStatic(method.getModifiers()))
        .map(Method::getName)
        .sorted()
        .toList();
  }
}
