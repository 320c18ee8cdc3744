package example;

import io.github.movewright.replay.ReplayList;

/** The replay list alone: an immutable list of anything, by time. */
final class Diary {
  public static void main(String[] args) {
    ReplayList<String> day =
        ReplayList.<String>empty().append(8, "bus").append(10, "river").append(12, "lunch");

    ReplayList<String> wetDay = day.through(10).append(11, "rain");
    System.out.println(day.values() + " or " + wetDay.values());
  }
}
