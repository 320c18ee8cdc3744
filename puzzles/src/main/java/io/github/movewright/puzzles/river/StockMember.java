package io.github.movewright.puzzles.river;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who can be in a custom river. Saved games depend on the names and the weights. */
enum StockMember {
  FARMER("farmers", 80, "quarrel with"),
  FERRYMAN("ferrymen", 90, "quarrel with"),
  FATHER("fathers", 80, "quarrel with"),
  MOTHER("mothers", 60, "quarrel with"),
  SON("sons", 40, "tease"),
  DAUGHTER("daughters", 30, "tease"),
  POLICEMAN("policemen", 90, "arrest"),
  THIEF("thieves", 70, "steal from"),
  WOLF("wolves", 50, "eat"),
  FOX("foxes", 10, "eat"),
  DOG("dogs", 30, "chase"),
  CAT("cats", 5, "catch"),
  MOUSE("mice", 1, "nibble"),
  GOAT("goats", 40, "eat"),
  SHEEP("sheep", 50, "eat"),
  PIG("pigs", 90, "eat"),
  RABBIT("rabbits", 5, "nibble"),
  HEN("hens", 5, "peck"),
  GOOSE("geese", 10, "peck"),
  CABBAGE("cabbages", 5, "spoil"),
  CARROT("carrots", 1, "spoil"),
  CORN("sacks of corn", 20, "spoil"),
  CHEESE("cheeses", 10, "spoil");

  final String plural;
  final int kilograms;

  /** What it would do to another, if nobody kept the peace. */
  final String harm;

  StockMember(String plural, int kilograms, String harm) {
    this.plural = plural;
    this.kilograms = kilograms;
    this.harm = harm;
  }

  /** Returns the member with a name, singular or plural. */
  static StockMember named(String name) {
    for (StockMember member : values()) {
      if (name.equals(member.toString()) || name.equals(member.plural)) {
        return member;
      }
    }
    String all = Stream.of(values()).map(String::valueOf).collect(Collectors.joining(", "));
    throw new IllegalArgumentException("the cast cannot have \"" + name + "\"; choose from " + all);
  }

  /** Returns those whom it is natural for this one to harm. */
  List<StockMember> victims() {
    return switch (this) {
      case SON -> List.of(DAUGHTER, CAT, GOOSE);
      case DAUGHTER -> List.of(SON, DOG);
      case THIEF -> List.of(FARMER, FERRYMAN, FATHER, MOTHER);
      case WOLF -> List.of(GOAT, SHEEP, PIG, RABBIT, GOOSE);
      case FOX -> List.of(HEN, GOOSE, RABBIT, CHEESE);
      case DOG -> List.of(CAT, FOX, SHEEP, RABBIT);
      case CAT -> List.of(MOUSE, HEN);
      case MOUSE -> List.of(CHEESE, CORN);
      case GOAT, SHEEP, RABBIT -> List.of(CABBAGE, CARROT);
      case PIG -> List.of(CABBAGE, CARROT, CORN);
      case HEN, GOOSE -> List.of(CORN, CABBAGE);
      default -> List.of();
    };
  }

  @Override
  public String toString() {
    return MemberNames.of(this);
  }
}
