package example;

import io.github.movewright.river.Group;

/** The rules of a school outing. A referee knows groups, and nothing of the engine. */
final class Referee {
  enum Who {
    TEACHER,
    PUPIL,
    DOG,
    LUNCH
  }

  boolean lunchIsSafe(Group<Who> bank) {
    return bank.has(Who.TEACHER) || !bank.hasAll(Who.DOG, Who.LUNCH);
  }

  boolean floats(Group<Who> boat) {
    return boat.sum(who -> who == Who.TEACHER ? 2 : 1) <= 3;
  }

  boolean canRow(Group<Who> crew) {
    return crew.has(Who.TEACHER) || crew.count(Who.PUPIL) >= 2;
  }
}
