package io.github.movewright.benchmarks.opponents;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.ArrayList;
import java.util.List;

/**
 * Whist for four, each for themselves, with eight cards a hand and no trumps. Follow suit if you
 * can; the highest card of the suit that was led takes the trick, and each trick scores 1. A card
 * is 8 times its suit plus its rank, and a set of cards has a bit for each.
 */
record Whist(long seed)
    implements HiddenGame<Whist.Deal, Integer>, ScoredGame<Whist.Deal, Integer> {
  private static final int PLAYERS = 4;
  private static final int RANKS = 8;
  private static final int NO_CARD = -1;

  /**
   * What one player has.
   *
   * @param ruledOut the suits that all have seen this player fail to follow, as a set of cards
   */
  record Seat(int hand, int ruledOut, int tricks) {}

  /**
   * A game in progress.
   *
   * @param played the cards that all have seen
   * @param best the card that is winning the trick
   * @param taker who played that card
   */
  record Deal(List<Seat> seats, int played, int player, int best, int taker) {
    Seat seat(int number) {
      return seats.get(number - 1);
    }

    Deal withSeats(List<Seat> others) {
      return new Deal(others, played, player, best, taker);
    }
  }

  @Override
  public Deal start() {
    Seat empty = new Seat(0, 0, 0);
    Deal undealt = new Deal(List.of(empty, empty, empty, empty), 0, 1, NO_CARD, 0);
    return dealRest(undealt, Chance.seeded(seed).dice());
  }

  @Override
  public List<Integer> moves(Deal deal) {
    return cardsOf(playable(deal));
  }

  @Override
  public Step<Deal> play(Deal deal, Integer card) {
    if (card < 0 || card >= Integer.SIZE || (playable(deal) >>> card & 1) == 0) {
      return Step.refused("play a card of your own, and follow suit if you can");
    }
    int led = suitOf(deal.best() == NO_CARD ? card : deal.best());
    boolean follows = suitOf(card) == led;
    boolean beats = follows && card > deal.best();
    int taker = beats ? deal.player() : deal.taker();
    int played = deal.played() | 1 << card;
    Seat[] seats = deal.seats().toArray(new Seat[PLAYERS]);
    Seat own = deal.seat(deal.player());
    seats[deal.player() - 1] =
        new Seat(own.hand() & ~played, own.ruledOut() | (follows ? 0 : led), own.tricks());
    if (Integer.bitCount(played) % PLAYERS != 0) {
      int next = deal.player() % PLAYERS + 1;
      return Step.to(new Deal(List.of(seats), played, next, beats ? card : deal.best(), taker));
    }
    Seat winner = seats[taker - 1];
    seats[taker - 1] = new Seat(winner.hand(), winner.ruledOut(), winner.tricks() + 1);
    return Step.to(new Deal(List.of(seats), played, taker, NO_CARD, 0));
  }

  @Override
  public Status status(Deal deal) {
    if (Integer.bitCount(deal.played()) < PLAYERS * RANKS) {
      return Status.turnOf(deal.player());
    }
    List<Integer> tricks = deal.seats().stream().map(Seat::tricks).toList();
    Integer most = tricks.stream().reduce(0, Math::max);
    int first = tricks.indexOf(most);
    return first == tricks.lastIndexOf(most) ? Status.wonBy(first + 1) : Status.drawn();
  }

  @Override
  public int players() {
    return PLAYERS;
  }

  @Override
  public double score(Deal end, int player) {
    return end.seat(player).tricks();
  }

  @Override
  public Deal view(Deal deal, int player) {
    List<Seat> seats = new ArrayList<>(PLAYERS);
    for (int number = 1; number <= PLAYERS; number++) {
      Seat seat = deal.seat(number);
      seats.add(number == player ? seat : new Seat(0, seat.ruledOut(), seat.tricks()));
    }
    return deal.withSeats(List.copyOf(seats));
  }

  @Override
  public Deal sample(Deal view, int player, Dice dice) {
    return dealRest(view, dice);
  }

  /** Deals the unseen cards to the empty hands, and again until nobody has a suit ruled out. */
  private static Deal dealRest(Deal known, Dice dice) {
    int seen = known.seats().stream().map(Seat::hand).reduce(known.played(), (a, b) -> a | b);
    List<Seat> seats = new ArrayList<>(PLAYERS);
    int unseen = ~seen;
    while (seats.size() < PLAYERS) {
      Seat seat = known.seats().get(seats.size());
      int hand = seat.hand();
      while (Integer.bitCount(hand) < handSize(known, seats.size() + 1)) {
        hand |= drawCard(unseen, dice);
        unseen &= ~hand;
      }
      seats.add(new Seat(hand, seat.ruledOut(), seat.tricks()));
      if ((hand & seat.ruledOut()) != 0) {
        seats.clear();
        unseen = ~seen;
      }
    }
    return known.withSeats(List.copyOf(seats));
  }

  private static int drawCard(int cards, Dice dice) {
    int rest = cards;
    for (int skipped = dice.below(Integer.bitCount(cards)); skipped > 0; skipped--) {
      rest &= rest - 1;
    }
    return Integer.lowestOneBit(rest);
  }

  private static int handSize(Deal deal, int player) {
    int played = Integer.bitCount(deal.played());
    boolean isOnTable = Math.floorMod(deal.player() - player - 1, PLAYERS) < played % PLAYERS;
    return RANKS - played / PLAYERS - (isOnTable ? 1 : 0);
  }

  private static int playable(Deal deal) {
    int hand = deal.seat(deal.player()).hand();
    int following = deal.best() == NO_CARD ? 0 : hand & suitOf(deal.best());
    return following == 0 ? hand : following;
  }

  private static int suitOf(int card) {
    return 0xFF << (card / RANKS * RANKS);
  }

  private static List<Integer> cardsOf(int set) {
    List<Integer> cards = new ArrayList<>(Integer.bitCount(set));
    for (int rest = set; rest != 0; rest &= rest - 1) {
      cards.add(Integer.numberOfTrailingZeros(rest));
    }
    return cards;
  }
}
