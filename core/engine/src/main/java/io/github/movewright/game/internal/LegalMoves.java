package io.github.movewright.game.internal;

import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * The list that {@link Game#legalAmong} returns. It plays its candidates only when it is read. An
 * engine that is going to play the moves anyway takes the candidates from it, so that none is
 * played twice and those that it does not need are never played.
 */
public final class LegalMoves<S, M> extends AbstractList<M> implements RandomAccess {
  private final Game<S, M> game;
  private final S state;
  private final List<M> candidates;

  // Two threads may both work this out, and then get equal, immutable lists.
  private @Nullable List<M> legal;

  private LegalMoves(Game<S, M> game, S state, List<M> candidates) {
    this.game = game;
    this.state = state;
    this.candidates = candidates;
  }

  /** Returns the candidates that the game accepts, in their order. */
  public static <S, M> List<M> among(Game<S, M> game, S state, Iterable<? extends M> candidates) {
    // Candidates that are made one by one may be too many to keep.
    return candidates instanceof Collection<? extends M> all
        ? new LegalMoves<>(game, state, List.copyOf(all))
        : accepted(game, state, candidates);
  }

  /** Returns a state's moves, which play nothing until they are read. */
  @SuppressWarnings("ReferenceEquality") // a game may return the moves of another game or state
  public static <S, M> List<M> unread(GuardedGame<S, M> rules, S state) {
    try {
      List<M> moves = Objects.requireNonNull(rules.game().moves(state), "it returned null");
      return moves instanceof LegalMoves<?, M> own && own.game == rules.game() && own.state == state
          ? own
          : read(moves);
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("moves", state, thrown);
    }
  }

  /** Returns the moves as a list that calls no rule any more. */
  public static <M> List<M> read(List<M> moves) {
    return moves instanceof LegalMoves<?, M> unread ? unread.legal() : moves;
  }

  /** Returns the candidates behind moves that are {@link #unread}, or else the moves themselves. */
  public static <M> List<M> candidatesOf(List<M> moves) {
    return moves instanceof LegalMoves<?, M> unread ? unread.candidates : moves;
  }

  /** Returns whether the {@link #candidatesOf} these moves may include some that are refused. */
  public static boolean areUnread(List<?> moves) {
    return moves instanceof LegalMoves;
  }

  /** Returns whether two lists would play the same candidates in one state of one game. */
  @SuppressWarnings("ReferenceEquality") // a state's own equals may be what is in doubt
  public static boolean askTheSame(List<?> first, List<?> second) {
    return first instanceof LegalMoves<?, ?> one
        && second instanceof LegalMoves<?, ?> other
        && one.game == other.game
        && one.state == other.state
        && one.candidates.equals(other.candidates)
        && one.candidates.hashCode() == other.candidates.hashCode();
  }

  /** Returns the legal moves in their order, perhaps with some that are refused among them. */
  public static <S, M> List<M> toTry(GuardedGame<S, M> rules, S state) {
    return candidatesOf(unread(rules, state));
  }

  @Override
  public M get(int index) {
    return legal().get(index);
  }

  @Override
  public int size() {
    return legal().size();
  }

  @Override
  public boolean isEmpty() {
    List<M> known = legal;
    if (known != null) {
      return known.isEmpty();
    }
    for (M candidate : candidates) {
      if (game.play(state, candidate).isAccepted()) {
        return false;
      }
    }
    return true;
  }

  private List<M> legal() {
    List<M> known = legal;
    if (known == null) {
      known = accepted(game, state, candidates);
      legal = known;
    }
    return known;
  }

  private static <S, M> List<M> accepted(
      Game<S, M> game, S state, Iterable<? extends M> candidates) {
    List<M> legal = new ArrayList<>();
    for (M candidate : candidates) {
      if (game.play(state, candidate).isAccepted()) {
        legal.add(candidate);
      }
    }
    return List.copyOf(legal);
  }
}
