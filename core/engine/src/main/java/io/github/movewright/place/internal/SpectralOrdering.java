package io.github.movewright.place.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lines up the options so that those that clash are close together, from the conflicts alone. Each
 * option is moved towards its neighbours again and again, which leaves them stretched along the
 * problem's longest axis (a spectral ordering). A wide field is thus swept column by column,
 * however its spots were listed.
 */
final class SpectralOrdering {
  /** The order needs every conflict. Larger problems keep the order in which they were given. */
  private static final int MOST_OPTIONS = 2_048;

  private static final int MOST_ROUNDS = 400;
  private static final int MOST_PULLS = 1 << 24;

  private final int[] order;

  SpectralOrdering(OptionIndex options) {
    order = options.size > MOST_OPTIONS ? new int[0] : new SpringLayout(options).lineUp();
  }

  int optionAt(int rank) {
    return order.length == 0 ? rank : order[rank];
  }

  /** The conflicts as springs between options on a line. */
  private static final class SpringLayout {
    private final OptionIndex options;
    private final int[] kindOf;
    private final int[][] neighbours;
    private final double[] position;

    SpringLayout(OptionIndex options) {
      this.options = options;
      options.domains.meter.claim((long) options.size * options.size * 2 * Integer.BYTES);
      kindOf = IntStream.range(0, options.size).map(options::kindOf).toArray();
      neighbours = IntStream.range(0, options.size).mapToObj(this::rivals).toArray(int[][]::new);
      position = IntStream.range(0, options.size).mapToDouble(options::spotOf).toArray();
    }

    int[] lineUp() {
      float[][] pulls = pulls();
      long springs = 1L + IntStream.range(0, options.size).map(o -> neighbours[o].length).sum();
      long rounds = Math.min(MOST_ROUNDS, MOST_PULLS / springs);
      List<Integer> line = new ArrayList<>();
      boolean[] reached = new boolean[options.size];
      for (int option = 0; option < options.size; option++) {
        if (!reached[option]) {
          List<Integer> component = componentOf(option, reached);
          for (int round = 0; round < rounds && component.size() > 2; round++) {
            relax(component, pulls);
          }
          component.sort(Comparator.comparingDouble(member -> position[member]));
          line.addAll(component);
        }
      }
      return line.stream().mapToInt(Integer::intValue).toArray();
    }

    private int[] rivals(int option) {
      ConflictCache.SparseRow row = options.conflictsOf(option);
      IntStream.Builder rivals = IntStream.builder();
      for (int i = 0; i < row.words.length; i++) {
        for (long bits = row.masks[i]; bits != 0; bits &= bits - 1) {
          rivals.add(row.words[i] * Long.SIZE + Long.numberOfTrailingZeros(bits));
        }
      }
      return rivals.build().filter(other -> other != option).toArray();
    }

    // Two kinds that clash nearly everywhere say little about what is near what, so they pull
    // weakly. Each option's pulls add up to 1.
    private float[][] pulls() {
      float[][] pulls = new float[options.size][];
      for (int kind = 0; kind < options.kinds(); kind++) {
        int[] clashes = new int[options.kinds()];
        for (int option = options.start(kind); option < options.end(kind); option++) {
          for (int other : neighbours[option]) {
            clashes[kindOf[other]]++;
          }
        }
        for (int option = options.start(kind); option < options.end(kind); option++) {
          pulls[option] = pullsOn(option, clashes);
        }
      }
      return pulls;
    }

    private float[] pullsOn(int option, int[] clashesWithKind) {
      float[] pulls = new float[neighbours[option].length];
      float total = 0;
      for (int i = 0; i < pulls.length; i++) {
        int kind = kindOf[neighbours[option][i]];
        float rarity = (float) (options.end(kind) - options.start(kind)) / clashesWithKind[kind];
        pulls[i] = rarity * rarity;
        total += pulls[i];
      }
      for (int i = 0; i < pulls.length; i++) {
        pulls[i] /= total;
      }
      return pulls;
    }

    private List<Integer> componentOf(int option, boolean[] reached) {
      List<Integer> component = new ArrayList<>(List.of(option));
      reached[option] = true;
      for (int next = 0; next < component.size(); next++) {
        for (int other : neighbours[component.get(next)]) {
          if (!reached[other]) {
            reached[other] = true;
            component.add(other);
          }
        }
      }
      return component;
    }

    // Moves each option to the mean of its neighbours, then stretches the component back to 0..1.
    private void relax(List<Integer> component, float[][] pulls) {
      double least = Double.MAX_VALUE;
      double most = -Double.MAX_VALUE;
      for (int option : component) {
        options.domains.meter.ask(1 + neighbours[option].length / 8);
        double mean = 0;
        for (int i = 0; i < neighbours[option].length; i++) {
          mean += pulls[option][i] * (position[neighbours[option][i]] - position[option]);
        }
        position[option] += mean;
        least = Math.min(least, position[option]);
        most = Math.max(most, position[option]);
      }
      for (int option : component) {
        position[option] = most > least ? (position[option] - least) / (most - least) : 0;
      }
    }
  }
}
