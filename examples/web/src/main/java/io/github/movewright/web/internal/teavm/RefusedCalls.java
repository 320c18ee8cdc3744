package io.github.movewright.web.internal.teavm;

import io.github.movewright.web.internal.jdk.Supplies;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.CallLocation;
import org.teavm.model.ClassHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Fails the build at a call that would answer differently in a page, and names a way round. */
final class RefusedCalls extends AbstractDependencyListener {
  /**
   * A use of the JDK, as in {@code java.lang.String.format(%tT)} with its constant texts, and why a
   * page cannot have it.
   */
  private record Rule(Pattern use, String advice) {
    Rule(String use, String advice) {
      this(Pattern.compile(use, Pattern.DOTALL), advice);
    }
  }

  static final String WORDS = " does not work in a page: ";

  private static final List<Rule> RULES =
      List.of(
          new Rule(
              "java.lang.StrictMath.(a?(sin|cos|tan)[h2]?|cbrt|expm1|log1p|hypot)\\(.*",
              "call Math's, and keep its last digit out of a game's state"),
          new Rule(
              "java.util.Locale.((?!ROOT|ENGLISH|US|UK|CANADA$)[A-Z_]+|(<init>|of|forLanguageTag)\\(.*)",
              "a page knows only English, so use Locale.ROOT"),
          new Rule(
              "java.util.(Random|random.RandomGenerator).nextExponential\\(.*"
                  + "|java.util.(Random|random.RandomGenerator).nextGaussian\\(,\\)",
              "derive it from nextDouble() or nextGaussian()"),
          new Rule(
              "java.util.Scanner.<init>\\(.*", "use a BufferedReader, or String.lines and split"),
          new Rule(
              "java.lang.Class(Loader)?.get(System)?Resources?\\(.*", "use getResourceAsStream"),
          new Rule(
              "java.\\S+.(format|formatted|printf)\\((.*[^%])?(%%)*%[-\\d$<]*[tT][A-Za-z].*",
              "format the parts of a time as numbers, as in %d:%02d"),
          new Rule(
              "java.util.regex.Pattern.compile\\(.*,CANON_EQ\\)",
              "a page has no CANON_EQ, so use Normalizer on the pattern and the text"),
          new Rule(
              "java.(lang.String|util.regex.Pattern).(compile|matches|split|replace[AF]\\w+)"
                  + "\\((.*[^\\\\])?(\\\\\\\\)*\\\\(X|N\\{|b\\{g).*",
              "a page's patterns know no graphemes and no names of characters, so write \\P{M}\\p{M}* or \\x{...}"));

  private record Fault(CallLocation place, String words) {}

  private final Map<MethodReference, List<Fault>> faults = new HashMap<>();

  /** Notes a class's faults, which count only if the program reaches their method. */
  void inspect(ClassHolder type) {
    String name = type.getName();
    if (!name.startsWith("java.")
        && !name.startsWith("org.teavm.")
        && !name.startsWith(Supplies.class.getPackageName())) {
      type.getMethods().forEach(this::inspect);
    }
  }

  @Override
  public void methodReached(DependencyAgent agent, MethodDependency method) {
    for (Fault fault : faults.getOrDefault(method.getReference(), List.of())) {
      agent.getDiagnostics().error(fault.place(), fault.words());
    }
  }

  private void inspect(MethodHolder method) {
    Map<Variable, String> texts = new HashMap<>();
    for (Instruction instruction : Instructions.of(method)) {
      if (instruction instanceof StringConstantInstruction text) {
        texts.put(text.getReceiver(), text.getConstant());
      } else if (instruction instanceof IntegerConstantInstruction number
          && (number.getConstant() & Pattern.CANON_EQ) != 0) {
        // The compiler leaves only a number of a pattern's flags.
        texts.put(number.getReceiver(), "CANON_EQ");
      } else if (instruction instanceof AssignInstruction copy
          && texts.containsKey(copy.getAssignee())) {
        texts.put(copy.getReceiver(), texts.get(copy.getAssignee()));
      } else if (instruction instanceof GetFieldInstruction read) {
        check(method, read, read.getField().toString(), "");
      } else if (instruction instanceof InvokeInstruction call) {
        List<String> given = new ArrayList<>();
        if (call.getMethod().getName().equals("formatted")) {
          given.add(texts.getOrDefault(call.getInstance(), ""));
        }
        call.getArguments().forEach(argument -> given.add(texts.getOrDefault(argument, "")));
        String name = call.getMethod().getClassName() + "." + call.getMethod().getName();
        check(method, call, name, "(" + String.join(",", given) + ")");
      }
    }
  }

  private void check(MethodHolder method, Instruction place, String member, String arguments) {
    if (!member.startsWith("java.")) {
      return;
    }
    for (Rule rule : RULES) {
      if (rule.use().matcher(member + arguments).matches()) {
        faults
            .computeIfAbsent(method.getReference(), unused -> new ArrayList<>())
            .add(
                new Fault(
                    new CallLocation(method.getReference(), place.getLocation()),
                    member + WORDS + rule.advice()));
      }
    }
  }
}
