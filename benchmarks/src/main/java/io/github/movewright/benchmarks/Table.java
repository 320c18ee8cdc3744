package io.github.movewright.benchmarks;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.results.RunResult;

/** Writes results as Markdown, following each benchmark's {@link Row} and {@link Figure} marks. */
final class Table {
  private final List<Timing> timings;

  Table(Collection<RunResult> results) {
    timings = results.stream().map(Timing::of).toList();
  }

  List<String> timings() throws ClassNotFoundException {
    List<String> lines = new ArrayList<>();
    lines.add(line("Work", "Ours", "Against", "Its time", "Times as fast"));
    lines.add("|---|--:|---|--:|--:|");
    for (Method method : methods()) {
      for (Row row : method.getAnnotationsByType(Row.class)) {
        addRows(row, timingsOf(method), lines);
      }
    }
    return lines;
  }

  List<String> figures() throws ReflectiveOperationException {
    List<String> lines = new ArrayList<>(List.of("", line("Figure", "Measured"), "|---|--:|"));
    for (Method method : methods()) {
      Figure figure = method.getAnnotation(Figure.class);
      if (figure != null) {
        lines.add(line(figure.value(), String.valueOf(method.invoke(null))));
      }
    }
    return lines;
  }

  private void addRows(Row row, List<Timing> measured, List<String> lines)
      throws ClassNotFoundException {
    List<Ratio> ratios = new ArrayList<>();
    for (Timing ours : measured) {
      String work = workOf(row, ours.params());
      Optional<Timing> fastest =
          timings.stream()
              .filter(other -> other.isPeerOf(ours, List.of(row.against())))
              .min(Comparator.comparingDouble(Timing::nanos));
      if (fastest.isEmpty()) {
        String error = plusOrMinus(100 * ours.error(), "%");
        lines.add(line(work, ours.time() + error, "", "", ""));
        continue;
      }
      Timing peer = fastest.get();
      Ratio ratio = new Ratio(peer.nanos() / ours.nanos(), Math.hypot(peer.error(), ours.error()));
      ratios.add(ratio);
      lines.add(line(work, ours.time(), nameOf(peer), peer.time(), ratio.text()));
    }
    if (row.mean() && !ratios.isEmpty()) {
      Ratio mean = Ratio.geometricMean(ratios);
      String work = "**" + row.value() + ": geometric mean**";
      lines.add(line(work, "", "", "", mean.text()));
    }
  }

  private static String workOf(Row row, List<String> params) {
    String words =
        params.stream()
            .map(
                param ->
                    param.matches("\\d+")
                        ? String.format(Locale.ROOT, "%,d", Long.valueOf(param))
                        : param)
            .collect(Collectors.joining(", "));
    if (row.value().contains("%s")) {
      return row.value().formatted(words);
    }
    return params.isEmpty() ? row.value() : row.value() + ": " + words;
  }

  private static String nameOf(Timing peer) throws ClassNotFoundException {
    return Stream.of(Class.forName(peer.type()).getDeclaredMethods())
        .filter(
            method ->
                method.getName().equals(peer.method())
                    && method.isAnnotationPresent(Baseline.class))
        .map(method -> method.getAnnotation(Baseline.class).value())
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(peer.method() + " needs a @Baseline"));
  }

  private List<Timing> timingsOf(Method method) {
    return timings.stream()
        .filter(timing -> timing.type().equals(method.getDeclaringClass().getName()))
        .filter(timing -> timing.method().equals(method.getName()))
        .toList();
  }

  private List<Method> methods() throws ClassNotFoundException {
    List<Method> methods = new ArrayList<>();
    for (String type : timings.stream().map(Timing::type).distinct().sorted().toList()) {
      Stream.of(Class.forName(type).getDeclaredMethods())
          .sorted(Comparator.comparing(Method::getName))
          .forEach(methods::add);
    }
    return methods;
  }

  /** A run of one iteration has no error. */
  private static String plusOrMinus(double error, String unit) {
    return Double.isNaN(error) ? "" : " ± " + Timing.rounded(error, 2) + unit;
  }

  private static String line(String... cells) {
    return "| " + String.join(" | ", cells) + " |";
  }

  /** The peer's time over ours, with its error as a fraction of it. */
  private record Ratio(double value, double error) {
    static Ratio geometricMean(List<Ratio> ratios) {
      double logs = ratios.stream().mapToDouble(ratio -> Math.log(ratio.value)).sum();
      double squares = ratios.stream().mapToDouble(ratio -> ratio.error * ratio.error).sum();
      return new Ratio(Math.exp(logs / ratios.size()), Math.sqrt(squares) / ratios.size());
    }

    String text() {
      return Timing.rounded(value, 3) + plusOrMinus(value * error, "");
    }
  }
}
