package io.github.movewright.web.internal.teavm;

import io.github.movewright.web.internal.jdk.ArrayMethods;
import io.github.movewright.web.internal.jdk.BuilderMethods;
import io.github.movewright.web.internal.jdk.CharacterMethods;
import io.github.movewright.web.internal.jdk.CollectionMethods;
import io.github.movewright.web.internal.jdk.DecimalMethods;
import io.github.movewright.web.internal.jdk.MapMethods;
import io.github.movewright.web.internal.jdk.MathMethods;
import io.github.movewright.web.internal.jdk.NumberMethods;
import io.github.movewright.web.internal.jdk.ObjectMethods;
import io.github.movewright.web.internal.jdk.Precomputed;
import io.github.movewright.web.internal.jdk.RandomMethods;
import io.github.movewright.web.internal.jdk.StreamMethods;
import io.github.movewright.web.internal.jdk.Supplies;
import io.github.movewright.web.internal.jdk.TextMethods;
import io.github.movewright.web.internal.jdk.TimeMethods;
import io.github.movewright.web.internal.jdk.TreeMethods;
import io.github.movewright.web.internal.jdk.regex.UnicodeBlocks;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.emit.ProgramEmitter;

/** Mends and completes TeaVM's class library with the classes and methods of {@code jdk}. */
final class JdkSupplements implements SubstitutionPolicy {
  private static final String JDK = Supplies.class.getPackageName();

  /** Each has a stand-in, in the given package, whose name is its own after {@code Web}. */
  private static final Map<String, String> STAND_INS =
      Map.ofEntries(
          Map.entry("io.github.movewright.internal.values.Records", JDK),
          Map.entry("io.github.movewright.search.internal.memory.Heap", JDK),
          Map.entry("java.text.Normalizer", JDK),
          Map.entry("java.util.AbstractList", JDK),
          Map.entry("java.util.DoubleSummaryStatistics", JDK),
          Map.entry("java.util.Formatter", JDK + ".format"),
          Map.entry("java.util.HexFormat", JDK),
          Map.entry("java.util.PriorityQueue", JDK),
          Map.entry("java.util.Random", JDK),
          Map.entry("java.util.SplittableRandom", JDK),
          Map.entry("java.util.StringJoiner", JDK),
          Map.entry("java.util.concurrent.ConcurrentLinkedQueue", JDK),
          Map.entry("java.util.concurrent.atomic.AtomicReferenceArray", JDK),
          Map.entry("java.util.regex.Matcher", JDK + ".regex"),
          Map.entry("java.util.regex.Pattern", JDK + ".regex"));

  private static final List<Class<?>> HOLDERS =
      List.of(
          ArrayMethods.class,
          DecimalMethods.class,
          CharacterMethods.class,
          ObjectMethods.class,
          MapMethods.class,
          TreeMethods.class,
          BuilderMethods.class,
          TimeMethods.class,
          CollectionMethods.class,
          MathMethods.class,
          NumberMethods.class,
          RandomMethods.class,
          StreamMethods.class,
          TextMethods.class,
          UnicodeBlocks.class);

  private final List<Supplement> supplements = new ArrayList<>();
  private final List<Method> tables = new ArrayList<>();

  JdkSupplements() {
    for (Class<?> holder : HOLDERS) {
      for (Method method : holder.getMethods()) {
        supplements.addAll(Supplement.allBy(method));
        if (method.isAnnotationPresent(Precomputed.class)) {
          tables.add(method);
        }
      }
    }
    // Reflection lists methods in any order, and a build should give the same page each time.
    supplements.sort(Comparator.comparing(supplement -> supplement.target().toString()));
  }

  @Override
  public void contribute(SubstitutionSink sink) {
    new TreeMap<>(STAND_INS)
        .forEach(
            (type, place) ->
                sink.selectClasses(name -> (name + "$").startsWith(type + "$"))
                    .replacePackage(type.substring(0, type.lastIndexOf('.')), place)
                    .simpleNamePrefix("Web"));
  }

  void mend(ClassHolder type, ClassHierarchy hierarchy) {
    for (Supplement supplement : supplements) {
      if (supplement.target().getClassName().equals(type.getName())) {
        supplement.putInto(type, hierarchy);
      } else if (supplement.body().getClassName().equals(type.getName())) {
        type.getMethods().forEach(supplement::leadToOriginal);
      }
    }
    for (Method table : tables) {
      if (table.getDeclaringClass().getName().equals(type.getName())) {
        MethodHolder method = type.getMethod(MethodReference.parse(table).getDescriptor());
        ProgramEmitter.create(method, hierarchy).constant(resultOf(table)).returnValue();
      }
    }
  }

  private static String resultOf(Method table) {
    try {
      return (String) table.invoke(null);
    } catch (ReflectiveOperationException fault) {
      throw new IllegalStateException(fault);
    }
  }
}
