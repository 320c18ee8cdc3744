package io.github.movewright.match.internal.file;

import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.RuleException;
import io.github.movewright.internal.values.DeepValues;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The notation of a game that has none: a move is its {@code toString()}, and is found again among
 * the legal moves. Twins, which are legal moves with one text, get a tag made from the text of the
 * state that each leads to. Only twins whose states read the same too are told by their order.
 */
public final class PlainNotation<S, M> {
  // What Object.toString prints for a class in a package, a nested class, a lambda or an array.
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(\\[+[ZBCSIJFD]|(\\[+L)?[\\w$./]*[.$][\\w$./]*;?)@[0-9a-f]+|\\w+@[0-9a-f]{6,8}\\b");
  private static final Pattern TAGGED =
      Pattern.compile("(?s)(.*) ~([0-9a-f]{8})([0-9a-f]{8}) ([1-9][0-9]{0,8})/([0-9]{1,9})");

  private final GuardedGame<S, M> rules;

  /** Takes the game itself, not a guard around it. */
  public PlainNotation(Game<S, M> game) {
    rules = new GuardedGame<>(game);
  }

  /** Returns the text of a legal move. */
  public String format(S state, M move) {
    String text = textOf(move);
    List<M> twins = having(text, PlainNotation::textOf, rules.moves(state));
    if (twins.isEmpty()) {
      throw new IllegalArgumentException("moves() does not list the move " + text);
    }
    if (twins.size() == 1 && !TAGGED.matcher(text).matches()) {
      return text;
    }
    String outcome = outcome(state, move);
    List<M> alike = having(outcome, twin -> outcome(state, twin), twins);
    int place = alike.indexOf(move);
    if (place < 0) {
      place = alike.stream().map(twin -> after(state, twin)).toList().indexOf(after(state, move));
    }
    if (place < 0 && alike.size() != 1) {
      throw new IllegalArgumentException(
          "nothing tells the move " + text + " from others; make it a record");
    }
    String digests = Digest.of(outcome) + Digest.of(Unordered.items(outcome));
    return text + " ~" + digests + " " + (Math.max(place, 0) + 1) + "/" + alike.size();
  }

  /** Returns the legal move that has a text. */
  public M parse(S state, String written) {
    Matcher tag = TAGGED.matcher(written);
    boolean isTagged = written.indexOf('~') >= 0 && tag.matches();
    List<M> found = reading(isTagged ? tag.group(1) : written, rules.moves(state));
    if (found.isEmpty()) {
      throw new IllegalArgumentException("no legal move reads so");
    }
    if (isTagged) {
      found = leadingTo(tag.group(2), tag.group(3), state, found);
      int place = Integer.parseInt(tag.group(4));
      if (found.size() == Integer.parseInt(tag.group(5)) && place <= found.size()) {
        return found.get(place - 1);
      }
    }
    if (found.size() > 1 && found.stream().map(move -> after(state, move)).distinct().count() > 1) {
      throw new IllegalArgumentException(found.size() + " legal moves read so");
    }
    return found.get(0);
  }

  private List<M> leadingTo(String exact, String unordered, S state, List<M> twins) {
    List<M> found = having(exact, twin -> Digest.of(outcome(state, twin)), twins);
    if (found.isEmpty()) {
      found = having(unordered, twin -> Digest.of(Unordered.items(outcome(state, twin))), twins);
    }
    if (found.isEmpty()) {
      throw new IllegalArgumentException("no move that reads so leads to the saved state");
    }
    return found;
  }

  /** Returns the moves with this very text, or else those that read so in another order. */
  private static <M> List<M> reading(String text, List<M> moves) {
    List<M> found = readingAs(UnaryOperator.identity(), text, moves);
    if (!found.isEmpty()) {
      return found;
    }
    // Only a set changes its order. The cell 2,1 is not the cell 1,2.
    List<M> loose = having(true, DeepValues::mayHoldASet, moves);
    found = mostInOrder(text, readingAs(Unordered::items, text, loose));
    found = found.isEmpty() ? readingAs(Unordered::words, text, loose) : found;
    return found.isEmpty() ? readingAs(Unordered::atoms, text, loose) : found;
  }

  private static <M> List<M> readingAs(UnaryOperator<String> form, String text, List<M> moves) {
    return having(form.apply(text), move -> form.apply(textOf(move)), moves);
  }

  // A list prints as a set does, but keeps its order. So of moves that hold both, the right one is
  // that whose lists are as they were written.
  private static <M> List<M> mostInOrder(String text, List<M> moves) {
    List<String> written = Unordered.groups(text);
    Function<M, Long> inOrder =
        move -> Unordered.groups(textOf(move)).stream().filter(written::contains).count();
    return having(moves.stream().map(inOrder).reduce(0L, Math::max), inOrder, moves);
  }

  private static <M, K> List<M> having(K wanted, Function<M, K> key, List<M> moves) {
    List<M> found = new ArrayList<>();
    for (M move : moves) {
      if (wanted.equals(key.apply(move))) {
        found.add(move);
      }
    }
    return found;
  }

  /** Returns the text of the state that a move leads to, as far as the mover knows it. */
  private String outcome(S state, M move) {
    S next = after(state, move);
    int mover = rules.status(state).turn().orElse(1);
    return textOf(
        rules.game() instanceof HiddenGame<S, M> hidden
            ? RuleException.call("view", () -> next, () -> hidden.view(next, mover))
            : next);
  }

  private S after(S state, M move) {
    return rules.play(state, move).orElseThrow();
  }

  /** Returns a value's text, with a question mark for each address, which no two runs share. */
  private static String textOf(Object value) {
    String text = String.valueOf(value);
    if (text.indexOf('@') < 0) {
      return text;
    }
    return text.startsWith(value.getClass().getName() + "@")
        ? "?"
        : ADDRESS.matcher(text).replaceAll("?");
  }
}
