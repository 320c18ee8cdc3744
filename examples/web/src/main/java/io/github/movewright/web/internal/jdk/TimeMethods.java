package io.github.movewright.web.internal.jdk;

import java.math.BigInteger;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSDate;

/** Methods of {@code java.time}. TeaVM lacks all that came with Java 9. */
@SuppressWarnings({"JavaDurationGetSecondsToToSeconds", "JavaDurationGetSecondsGetNano"})
public final class TimeMethods {
  private static final String ISO_8601 =
      "(?i)([-+]?)P(?=.)(?:#D)?(?:T(?=.)(?:#H)?(?:#M)?(?:#(?:[.,](\\d{0,9}))?S)?)?";

  private TimeMethods() {}

  /** Asks the browser, which knows the player's time zone. */
  @Supplies(LocalDate.class)
  public static LocalDate now() {
    JSDate today = new JSDate();
    return LocalDate.of(today.getFullYear(), today.getMonth() + 1, today.getDate());
  }

  /** Returns the whole seconds. */
  @Supplies(Duration.class)
  public static long toSeconds(Duration duration) {
    return duration.getSeconds();
  }

  /** Returns the hours beyond whole days. */
  @Supplies(Duration.class)
  public static int toHoursPart(Duration duration) {
    return (int) (duration.toHours() % 24);
  }

  /** Returns the minutes beyond whole hours. */
  @Supplies(Duration.class)
  public static int toMinutesPart(Duration duration) {
    return (int) (duration.toMinutes() % 60);
  }

  /** Returns the seconds beyond whole minutes. */
  @Supplies(Duration.class)
  public static int toSecondsPart(Duration duration) {
    return (int) (duration.getSeconds() % 60);
  }

  /** Returns the milliseconds beyond whole seconds. */
  @Supplies(Duration.class)
  public static int toMillisPart(Duration duration) {
    return duration.getNano() / 1_000_000;
  }

  /** Returns how many whole times one duration fits into another. */
  @Supplies(Duration.class)
  public static long dividedBy(Duration duration, Duration part) {
    return nanosOf(duration).divide(nanosOf(part)).longValueExact();
  }

  /** TeaVM's reads no fraction and no digit 9. */
  @Supplies(Duration.class)
  public static Duration parse(CharSequence text) {
    Matcher parts = Pattern.compile(ISO_8601.replace("#", "([-+]?\\d+)")).matcher(text);
    if (!parts.matches()) {
      throw new DateTimeParseException("Text cannot be parsed to a Duration", text, 0);
    }
    long[] secondsIn = {86_400, 3600, 60, 1};
    Duration sum = Duration.ZERO;
    for (int unit = 0; unit < secondsIn.length; unit++) {
      long count = Long.parseLong(Objects.toString(parts.group(2 + unit), "0"));
      sum = sum.plusSeconds(Math.multiplyExact(count, secondsIn[unit]));
    }
    if (parts.group(6) != null) {
      long nanos = Long.parseLong((parts.group(6) + "000000000").substring(0, 9));
      sum = sum.plusNanos(parts.group(5).startsWith("-") ? -nanos : nanos);
    }
    return parts.group(1).equals("-") ? sum.negated() : sum;
  }

  /** TeaVM's is always UTC. This is the offset that the player's clock has today. */
  @Supplies(ZoneId.class)
  public static ZoneId systemDefault() {
    return ZoneOffset.ofTotalSeconds(-60 * minutesBehindUtc());
  }

  @JSBody(script = "return new Date().getTimezoneOffset();")
  private static native int minutesBehindUtc();

  private static BigInteger nanosOf(Duration duration) {
    return BigInteger.valueOf(duration.getSeconds())
        .multiply(BigInteger.valueOf(1_000_000_000))
        .add(BigInteger.valueOf(duration.getNano()));
  }
}
