package io.github.movewright.web.probes;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.web.internal.jdk.format.WebFormatter;
import io.github.movewright.web.internal.jdk.regex.WebPattern;
import java.util.Locale;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The larger stand-ins on the JVM, where far more cases can be held against the JDK's own. */
class StandInProperties {
  @Property(seed = "1", tries = 200)
  void patternsMatchAsTheJdks(@ForAll long seed) {
    Probes drawing = new Probes(seed);
    for (int i = 0; i < 50; i++) {
      String pattern = PatternProbes.drawPattern(drawing, 2);
      String text = PatternProbes.drawText(drawing);

      assertThat(PatternProbes.describe(WebPattern.compile(pattern).matcher(text).results()))
          .as("%s in %s", pattern, text)
          .isEqualTo(PatternProbes.describe(Pattern.compile(pattern).matcher(text).results()));
    }
  }

  @Property(seed = "1", tries = 200)
  void formatsWriteAsTheJdks(@ForAll long seed) {
    Probes drawing = new Probes(seed);
    for (int i = 0; i < 50; i++) {
      String format = FormatProbes.drawFormat(drawing);
      Object value =
          i % 2 == 0
              ? drawing.pick(FormatProbes.VALUES)
              : (Object) ((drawing.below(2_000_000) - 99_999) / Math.pow(10, drawing.below(12)));

      assertThat(Probes.attempt(() -> new WebFormatter().format(format, value)))
          .as("%s of %s", format, value)
          .isEqualTo(Probes.attempt(() -> String.format(Locale.ROOT, format, value)));
    }
  }
}
