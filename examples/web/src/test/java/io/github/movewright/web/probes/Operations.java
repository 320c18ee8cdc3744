package io.github.movewright.web.probes;

import static io.github.movewright.web.probes.Probes.all;
import static io.github.movewright.web.probes.Probes.attempt;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Named operations, which are tried in seeded runs on a structure such as a list or a map. */
final class Operations<T> {
  @FunctionalInterface
  interface Operation<T> {
    Object apply(T target, int a, int b);
  }

  private static final int RUNS_FOR_EACH = 6;
  private static final int STEPS = 4;

  private final List<String> names = new ArrayList<>();
  private final List<Operation<? super T>> operations = new ArrayList<>();

  Operations<T> add(String name, Operation<? super T> operation) {
    names.add(name);
    operations.add(operation);
    return this;
  }

  Operations<T> addAll(Operations<? super T> others) {
    names.addAll(others.names);
    operations.addAll(others.operations);
    return this;
  }

  /** Each run begins with a fresh structure of drawn numbers, and notes its state at each step. */
  <S extends T> void probe(
      Probes p, String kind, Function<List<Integer>, S> make, Function<S, Object> state) {
    for (int run = 0; run < RUNS_FOR_EACH * operations.size(); run++) {
      S target = make.apply(p.drawn(List.of(), p.below(10), () -> p.below(10)));
      for (int step = 0; step < STEPS; step++) {
        int chosen = p.below(operations.size());
        int a = p.below(11) - 1;
        int b = p.below(11) - 1;
        p.note(
            kind + "." + names.get(chosen),
            attempt(() -> state.apply(target)) + ", " + a + ", " + b,
            () ->
                all(
                    attempt(() -> operations.get(chosen).apply(target, a, b)),
                    state.apply(target)));
      }
    }
  }
}
