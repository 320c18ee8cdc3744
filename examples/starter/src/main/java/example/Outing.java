package example;

import example.Referee.Who;
import io.github.movewright.river.Group;
import io.github.movewright.river.River;
import io.github.movewright.search.Solver;

/** Wires the {@link Referee} to the river engine, and solves the puzzle. */
final class Outing {
  static final Group<Who> CAST = Group.of(Who.TEACHER, Who.DOG, Who.LUNCH).plus(Who.PUPIL, 3);

  public static void main(String[] args) {
    var crossings = Solver.of(river(CAST, 2)).shortest().orElseThrow().moves();
    crossings.forEach(System.out::println);
    System.out.println(crossings.size() + " crossings");
  }

  static River<Who> river(Group<Who> cast, int seats) {
    Referee referee = new Referee();
    return River.builder(cast)
        .seats(seats)
        .bank("the dog would eat the lunch", referee::lunchIsSafe)
        .boat("the boat would sink", referee::floats)
        .crossing("it takes a teacher or two pupils to row", referee::canRow)
        .build();
  }
}
