package io.github.movewright.web.probes;

import java.time.OffsetDateTime;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** A program that calls the JDK's everyday methods, and gives the same lines wherever it runs. */
public final class Conformance {
  @JSFunctor
  private interface Runner extends JSObject {
    String run(String subject);
  }

  public static final Map<String, Consumer<Probes>> SUBJECTS =
      Map.ofEntries(
          Map.entry("language", LanguageProbes::run),
          Map.entry("objects", ObjectProbes::run),
          Map.entry("numbers", NumberProbes::run),
          Map.entry("math", MathProbes::run),
          Map.entry("random", RandomProbes::run),
          Map.entry("text", TextProbes::run),
          Map.entry("formats", FormatProbes::run),
          Map.entry("patterns", PatternProbes::run),
          Map.entry("collections", CollectionProbes::run),
          Map.entry("maps", MapProbes::run),
          Map.entry("utilities", UtilityProbes::run),
          Map.entry("streams", StreamProbes::run),
          Map.entry("resources", ResourceProbes::run));

  /** Asks whether assertions are on, as in a test's JVM, and for the clock's offset in seconds. */
  public static final String SETTINGS = "settings";

  /** Asks for what is thrown at a flag that a page lacks, and that the build cannot see. */
  public static final String COMPUTED_FLAG = "computed flag";

  private Conformance() {}

  public static void main(String[] args) {
    offer(
        subject ->
            switch (subject) {
              case SETTINGS ->
                  hasAssertions() + " " + OffsetDateTime.now().getOffset().getTotalSeconds();
              case COMPUTED_FLAG -> compile(Pattern.CANON_EQ);
              default -> run(subject);
            });
  }

  public static String run(String subject) {
    Probes probes = new Probes(1);
    SUBJECTS.get(subject).accept(probes);
    return String.join("\n", probes.lines);
  }

  private static String compile(int flags) {
    try {
      return Pattern.compile("a", flags).pattern();
    } catch (IllegalArgumentException refusal) {
      return refusal.getMessage();
    }
  }

  private static boolean hasAssertions() {
    boolean ran = false;
    assert ran = true;
    return ran;
  }

  @JSBody(params = "run", script = "self.probe = run;")
  private static native void offer(Runner run);
}
