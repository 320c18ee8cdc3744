package io.github.movewright.web;

import io.github.movewright.control.Playable;
import io.github.movewright.design.Generator;
import io.github.movewright.design.Level;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Event;
import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solver;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cue;
import io.github.movewright.view.Key;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.PresentationBuilder;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.teavm.jso.JSBody;

/** The program of a page with users' games, none of which has a notation. */
public final class Samples {
  static final String MARKUP = "<img src=x onerror=alert(1)></script>&amp;";

  /** Reach a number from 1, by adding one or doubling. */
  record Reach(int goal) implements Game<Integer, String> {
    @Override
    public Integer start() {
      return 1;
    }

    @Override
    public List<String> moves(Integer number) {
      return status(number).isOver() ? List.of() : List.of("add", "double");
    }

    @Override
    public Step<Integer> play(Integer number, String move) {
      return status(number).isOver()
          ? Step.refused("over")
          : move.equals("add") ? Step.to(number + 1) : Step.to(2 * number, List.of(new Doubled()));
    }

    @Override
    public Status status(Integer number) {
      return number == goal ? Status.solved() : number > goal ? Status.lost() : Status.playing();
    }
  }

  /** Take the letters from the front of a row. */
  record Spell(List<Integer> start) implements Game<List<Integer>, String> {
    @Override
    public List<String> moves(List<Integer> row) {
      return row.stream().limit(1).map(Character::toString).toList();
    }

    @Override
    public Step<List<Integer>> play(List<Integer> row, String move) {
      return moves(row).contains(move) ? Step.to(row.subList(1, row.size())) : Step.refused("no");
    }

    @Override
    public Status status(List<Integer> row) {
      return row.isEmpty() ? Status.solved() : Status.playing();
    }
  }

  /** A state that is no record, and has no text. */
  static final class Pile {
    final List<Integer> cards;

    Pile(List<Integer> cards) {
      this.cards = cards;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Pile pile && cards.equals(pile.cards);
    }

    @Override
    public int hashCode() {
      return cards.hashCode();
    }
  }

  record Peek(Pile start) implements Game<Pile, String> {
    @Override
    public List<String> moves(Pile pile) {
      return List.of("wait");
    }

    @Override
    public Step<Pile> play(Pile pile, String move) {
      return Step.to(pile);
    }

    @Override
    public Status status(Pile pile) {
      return Status.playing();
    }
  }

  record Doubled() implements Event {}

  /** Two players take turns, and each knows a card of their own. */
  record Cards() implements HiddenGame<List<Integer>, String> {
    @Override
    public List<Integer> start() {
      return List.of(1, 11, 22);
    }

    @Override
    public List<String> moves(List<Integer> state) {
      return List.of("pass");
    }

    @Override
    public Step<List<Integer>> play(List<Integer> state, String move) {
      return Step.to(List.of(3 - state.get(0), state.get(1), state.get(2)));
    }

    @Override
    public Status status(List<Integer> state) {
      return Status.turnOf(state.get(0));
    }

    @Override
    public List<Integer> view(List<Integer> state, int player) {
      return List.of(state.get(0), player == 1 ? state.get(1) : 0, player == 2 ? state.get(2) : 0);
    }

    @Override
    public List<Integer> sample(List<Integer> view, int player, Dice dice) {
      return view.stream().map(card -> card == 0 ? 1 + dice.below(99) : card).toList();
    }
  }

  static final String ROWS = "##########\n#@......x#\n##########";

  private Samples() {}

  public static void main(String[] args) {
    Playable take = Playable.of("take", "Take", settings -> take());
    if (isAlone()) {
      WebPlayer.show(take);
      return;
    }
    WebPlayer.show(
        take,
        Playable.pack("Pack", levels(), level -> reach(level.game()).build()),
        Playable.of("markup", MARKUP, settings -> markup())
            .withSummary(MARKUP)
            .withOption("word", MARKUP, MARKUP, MARKUP, "b")
            .withOption("map", ROWS, "the rows"),
        Playable.of(
            "slow",
            "Slow",
            settings -> reach(new Reach(99)).adviser(Samples::endlessAtFirst).build()),
        Playable.of(
            "huge", "Huge", settings -> reach(new Reach(99)).adviser(Samples::unlimited).build()),
        Playable.of("faulty", "Faulty", settings -> faulty()),
        Playable.of("cards", "Cards", settings -> cards()).withSeed(),
        Playable.of("art", "Art", settings -> art()),
        Playable.of("gems", "Gems", settings -> gems()),
        Playable.of("keys", "Keys", settings -> keys()),
        Playable.of("pile", "Pile", settings -> pile()),
        Playable.of("facts", "Facts", settings -> facts()));
  }

  // So that one build serves as a gallery, and as the page of one game.
  @JSBody(script = "return location.search === '?alone';")
  private static native boolean isAlone();

  static List<Level<Reach>> levels() {
    return Generator.<Reach>of(dice -> new Reach(2 + dice.below(60)))
        .where("long", rating -> rating.moves() >= 4)
        .withEffort(30)
        .pack(3, 7)
        .orElseThrow();
  }

  private static PresentationBuilder<Integer, String> reach(Reach game) {
    return Presentation.builder(game, scene -> screen("Number " + scene.state()))
        .key(Key.RIGHT, "add", scene -> Action.play("add"))
        .key(Key.of('d'), "double", scene -> Action.play("double"));
  }

  private static Presentation<Integer, String> take() {
    return Presentation.builder(new Reach(99), scene -> screen("Number " + scene.state()))
        .key(Key.of('1'), "grow", scene -> Action.play("add"))
        .key(Key.of('2'), "grow", scene -> Action.play("double"))
        .key(Key.of('w'), "wait", scene -> Action.say("waiting"))
        .key(Key.SPACE, "wait", scene -> Action.say("waiting"))
        .build();
  }

  private static Presentation<Integer, String> markup() {
    Panel panel = Panel.of(1, 1, cell -> Tile.of("<").withLabel(MARKUP)).withTitle(MARKUP);
    return Presentation.builder(
            new Reach(9), scene -> Screen.of(panel).withStatus(MARKUP).withLog(List.of(MARKUP)))
        .title(MARKUP)
        .cursor()
        .key(Key.of('s'), MARKUP, scene -> Action.say(MARKUP))
        .build();
  }

  private static Presentation<Integer, String> faulty() {
    return reach(new Reach(99))
        .key(Key.of('i'), "bad index", scene -> Action.say("" + (new int[1])[scene.state()]))
        .key(Key.of('z'), "divide by zero", scene -> Action.say("" + 1 / (scene.state() - 2)))
        .key(Key.of('o'), "overflow", scene -> Action.say("" + bottomless(1)))
        .adviser(number -> new Answer.Impossible<>("" + 1 / (number - 1)))
        .build();
  }

  private static Presentation<List<Integer>, String> cards() {
    return Presentation.builder(new Cards(), scene -> screen("Cards " + scene.state()))
        .key(Key.of('p'), "pass", scene -> Action.play("pass"))
        .build();
  }

  private static Presentation<Integer, String> art() {
    byte[] redPixel;
    try (InputStream in = Samples.class.getResourceAsStream("probes/pixel.png")) {
      redPixel = in.readAllBytes();
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    }
    Panel panel =
        Panel.of(1, 1, cell -> Tile.empty()).withPicture(9, 9, Picture.image(redPixel, 0, 0, 9, 9));
    return Presentation.builder(new Reach(9), scene -> Screen.of(panel))
        .key(Key.of('d'), "double", scene -> Action.play("double"))
        .cue(Doubled.class, event -> Optional.of(Cue.of(660, Duration.ofMillis(50))))
        .build();
  }

  /** Shows the order of the moves too, so that a test can see that it differs from the JVM's. */
  private static Presentation<Set<Gems.Gem>, Gems.Take> gems() {
    Gems game = new Gems();
    return Presentation.builder(
            game,
            scene ->
                screen(Gems.weights(scene.state()))
                    .withLog(List.of(orderOf(game.moves(scene.state())))))
        .key(Key.of('t'), "take", scene -> Action.play(game.moves(scene.state()).get(1)))
        .build();
  }

  /** Lists objects without a hash code of their own, which no two runs put in one order. */
  private static Presentation<List<Integer>, String> keys() {
    Set<StringBuilder> keys = new HashSet<>();
    "abcdefghijklmnop".chars().forEach(name -> keys.add(new StringBuilder().append((char) name)));
    return Presentation.builder(
            new Spell(keys.toString().replaceAll("\\W", "").chars().boxed().toList()),
            scene -> screen("Keys " + keys))
        .build();
  }

  /** The screen shows nothing of the pile, and no seed fixes its order. */
  private static Presentation<Pile, String> pile() {
    List<Integer> cards = IntStream.range(0, 40).boxed().collect(Collectors.toList());
    Collections.shuffle(cards);
    return Presentation.builder(new Peek(new Pile(cards)), scene -> screen("A pile"))
        .key(Key.of('p'), "peek", scene -> Action.say("It is " + scene.state().cards))
        .adviser(pile -> new Answer.Found<>(Advice.of("wait").withWords("It is " + pile.cards)))
        .build();
  }

  static String orderOf(List<Gems.Take> moves) {
    return moves.stream().map(move -> Gems.weights(move.pair())).collect(Collectors.joining());
  }

  private static Presentation<Integer, String> facts() {
    return reach(new Reach(9))
        .adviser(number -> new Answer.Impossible<>(String.join(" | ", Facts.all())))
        .build();
  }

  private static Answer<Advice<String>> endlessAtFirst(int number) {
    while (number == 1) {
      Limits.none().start().spend();
    }
    return new Answer.Found<>(Advice.of("add").withWords("at last"));
  }

  private static Answer<Advice<String>> unlimited(int number) {
    return Solver.of(number, n -> List.of(n + 1), n -> n < 0).hint().map(next -> Advice.of("add"));
  }

  private static int bottomless(int depth) {
    return depth < 0 ? 0 : 1 + bottomless(depth + 1);
  }

  private static Screen screen(String status) {
    return Screen.of(Panel.of(3, 3, cell -> Tile.empty())).withStatus(status);
  }
}
