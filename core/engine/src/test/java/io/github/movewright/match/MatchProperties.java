package io.github.movewright.match;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.match.Race.State;
import io.github.movewright.match.internal.Moment;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MatchProperties {
  @Property(seed = "52", tries = 120)
  void agreesWithAMatchThatKeepsEveryState(@ForAll long seed, @ForAll boolean realTime)
      throws IOException {
    Random random = new Random(seed);
    Race game = realTime ? new Race.Windy(Race.to(2500)) : new Race(Race.to(2500));
    Match<State, String> match = Match.of(game);
    Plain plain = new Plain(game);
    for (int step = 0; step < 60; step++) {
      if (random.nextInt(12) == 0) {
        match = MatchReader.of(game).parse(match.toText());
      } else {
        act(random, match, plain);
      }
      assertThat(new Moment<>(match.position(), match.time(), match.state()))
          .isEqualTo(plain.now());
      assertThat(match.endTime()).isEqualTo(plain.last().time());
      assertThat(match.history().size()).isEqualTo(plain.last().position());
    }
  }

  private static void act(Random random, Match<State, String> match, Plain plain) {
    int position = match.position();
    switch (random.nextInt(7)) {
      case 0, 1 -> {
        for (int moves = random.nextBoolean() ? 1 : random.nextInt(300); moves > 0; moves--) {
          String move = "m" + random.nextInt(9);
          match.play(move);
          plain.play(move);
        }
      }
      case 2 -> {
        int ticks = random.nextInt(random.nextBoolean() ? 3 : 600);
        match.advance(ticks);
        plain.advance(ticks);
      }
      case 3 -> assertThat(match.undo()).isEqualTo(plain.toLastWith(position - 1));
      case 4 -> assertThat(match.redo()).isEqualTo(plain.toLastWith(position + 1));
      case 5 -> {
        int target = random.nextInt(match.history().size() + 1);
        match.seekMove(target);
        plain.at = plain.moments.stream().map(Moment::position).toList().indexOf(target);
      }
      default -> {
        long target = random.nextLong(match.endTime() + 1);
        match.seekTime(target);
        plain.at = plain.moments.stream().map(Moment::time).toList().lastIndexOf(target);
      }
    }
  }

  private static final class Plain {
    final Race game;
    final List<Moment<State>> moments = new ArrayList<>();
    int at;

    Plain(Race game) {
      this.game = game;
      moments.add(new Moment<>(0, 0, game.start()));
    }

    Moment<State> now() {
      return moments.get(at);
    }

    Moment<State> last() {
      return moments.get(moments.size() - 1);
    }

    void play(String move) {
      if (!game.status(now().state()).isOver()) {
        add(now().position() + 1, now().time(), game.play(now().state(), move).orElseThrow());
      }
    }

    void advance(int ticks) {
      for (int tick = 0; tick < ticks && !game.status(now().state()).isOver(); tick++) {
        State state = now().state();
        State next = game instanceof Race.Windy windy ? windy.tick(state).state() : state;
        add(now().position(), now().time() + 1, next);
      }
    }

    boolean toLastWith(int position) {
      int index = moments.stream().map(Moment::position).toList().lastIndexOf(position);
      at = index < 0 ? at : index;
      return index >= 0;
    }

    private void add(int position, long time, State state) {
      moments.subList(++at, moments.size()).clear();
      moments.add(new Moment<>(position, time, state));
    }
  }
}
