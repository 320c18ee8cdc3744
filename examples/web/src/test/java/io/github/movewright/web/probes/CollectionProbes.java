package io.github.movewright.web.probes;

import static io.github.movewright.web.probes.Probes.after;
import static io.github.movewright.web.probes.Probes.all;
import static io.github.movewright.web.probes.Probes.attempt;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.NavigableSet;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.Stack;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/** Lists, queues and sets. */
final class CollectionProbes {
  private CollectionProbes() {}

  static void run(Probes p) {
    Operations<List<Integer>> lists = lists();
    lists.probe(p, "ArrayList", ArrayList::new, String::valueOf);
    lists.probe(p, "LinkedList", LinkedList::new, String::valueOf);
    lists.probe(
        p,
        "Stack",
        all -> {
          Stack<Integer> stack = new Stack<>();
          all.forEach(stack::push);
          return stack;
        },
        String::valueOf);
    lists.probe(
        p,
        "subList",
        all -> new ArrayList<>(all).subList(all.size() / 4, all.size() * 3 / 4),
        String::valueOf);
    Operations<List<Integer>> reads =
        listReads().add("set", (l, a, b) -> l.set(0, b)).add("add", (l, a, b) -> l.add(a));
    reads.probe(p, "List.copyOf", List::copyOf, String::valueOf);
    reads.probe(p, "asList", all -> Arrays.asList(all.toArray(new Integer[0])), String::valueOf);
    reads.probe(p, "unmodifiableList", Collections::unmodifiableList, String::valueOf);
    reads.probe(p, "toList", all -> all.stream().toList(), String::valueOf);

    deques().probe(p, "ArrayDeque", ArrayDeque::new, String::valueOf);
    deques().probe(p, "LinkedList", LinkedList::new, String::valueOf);
    queues()
        .addAll(ordered())
        .probe(p, "ConcurrentLinkedQueue", ConcurrentLinkedQueue::new, String::valueOf);
    queues()
        .probe(
            p,
            "PriorityQueue",
            PriorityQueue::new,
            queue -> {
              Queue<Integer> copy = new PriorityQueue<>(queue);
              return Stream.generate(copy::poll).limit(queue.size()).toList();
            });
    sets().probe(p, "HashSet", HashSet::new, TreeSet::new);
    sets().addAll(ordered()).probe(p, "LinkedHashSet", LinkedHashSet::new, String::valueOf);
    sortedSets().probe(p, "TreeSet", TreeSet::new, String::valueOf);
    sortedSets()
        .probe(p, "descendingSet", all -> new TreeSet<>(all).descendingSet(), String::valueOf);
    sortedSets()
        .probe(p, "subSet", all -> new TreeSet<>(all).subSet(2, false, 7, true), String::valueOf);
    reads().add("add", (s, a, b) -> s.add(a)).probe(p, "Set.copyOf", Set::copyOf, TreeSet::new);
    reads()
        .probe(
            p,
            "unmodifiableSortedSet",
            all -> Collections.unmodifiableSortedSet(new TreeSet<>(all)),
            s -> all(s, s.headSet(5), s.tailSet(5), attempt(s::last), s.equals(new HashSet<>(s))));

    p.of(
        "extreme hash",
        () ->
            all(
                Set.of(1L, 2L, 4L).contains(1L << 31),
                Set.of(1, 2, Integer.MIN_VALUE).contains(Integer.MIN_VALUE),
                Set.copyOf(List.of(1, 2, Integer.MIN_VALUE)).size()));
    p.of(
        "factories refuse",
        () ->
            all(
                attempt(() -> List.of(1, null)),
                attempt(() -> List.of(new Integer[] {null})),
                attempt(() -> Set.of(1, 1)),
                attempt(() -> Set.of(1, 2, 1)),
                attempt(() -> new ArrayDeque<>().add(null)),
                attempt(() -> new TreeSet<Integer>().add(null))));
    p.each(
        "remove in a loop",
        List.of(1, 2, 3),
        gone -> {
          List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
          for (Integer each : list) {
            list.removeAll(each.equals(gone) ? List.of(gone) : List.of());
          }
          return list;
        });
    p.of(
        "List.of copies",
        () -> {
          Integer[] array = {1, 2, 3};
          List<Integer> list = List.of(array);
          array[0] = 9;
          return list;
        });
  }

  private static Operations<Collection<Integer>> reads() {
    return new Operations<Collection<Integer>>()
        .add(
            "contains",
            (c, a, b) -> all(c.contains(a), c.containsAll(List.of(a, b)), c.size(), c.isEmpty()))
        .add(
            "stream",
            (c, a, b) ->
                all(
                    c.stream().sorted().toList(),
                    c.stream().count(),
                    c.toArray(Integer[]::new).length))
        .add(
            "max",
            (c, a, b) ->
                all(
                    Collections.frequency(c, a),
                    Collections.disjoint(c, List.of(a, b)),
                    Collections.max(c),
                    Collections.min(c)));
  }

  private static Operations<Collection<Integer>> changes() {
    return reads()
        .add("add", (c, a, b) -> c.add(a))
        .add("addAll", (c, a, b) -> c.addAll(List.of(a, b, a).subList(0, b & 3)))
        .add("remove", (c, a, b) -> c.remove(a))
        .add("removeAll", (c, a, b) -> c.removeAll(List.of(a, b)))
        .add("retainAll", (c, a, b) -> c.retainAll(List.of(a, b, 1, 3, 5, 7)))
        .add("removeIf", (c, a, b) -> c.removeIf(each -> each % 3 == a % 3))
        .add("clear", (c, a, b) -> after(c::clear, c).add(5))
        .add("iterator", (c, a, b) -> removeWhile(c.iterator(), a));
  }

  private static Operations<Collection<Integer>> ordered() {
    return new Operations<Collection<Integer>>()
        .add(
            "toArray",
            (c, a, b) ->
                all(
                    c.toArray(),
                    c.toArray(new Integer[] {-1, -1, -1, -1, -1}),
                    c.stream().toList(),
                    c.iterator().next()));
  }

  private static Operations<List<Integer>> listReads() {
    return new Operations<List<Integer>>()
        .addAll(reads())
        .addAll(ordered())
        .add("get", (l, a, b) -> l.get(a))
        .add("indexOf", (l, a, b) -> all(l.indexOf(a), l.lastIndexOf(a)))
        .add(
            "equals",
            (l, a, b) ->
                all(
                    l.hashCode(),
                    l.equals(new LinkedList<>(l)),
                    l.equals(List.of(a)),
                    l.equals(new HashSet<>(l))))
        .add("subList", (l, a, b) -> l.subList(Math.min(a, b), Math.max(a, b)))
        .add(
            "listIterator",
            (l, a, b) -> {
              ListIterator<Integer> at = l.listIterator(a);
              return all(
                  at.hasPrevious(),
                  at.nextIndex(),
                  attempt(at::previous),
                  attempt(at::next),
                  attempt(at::next),
                  at.previousIndex());
            });
  }

  private static Operations<List<Integer>> lists() {
    return listReads()
        .addAll(changes())
        .add("set", List::set)
        .add("insert", (l, a, b) -> after(() -> l.add(a, b), ""))
        .add("insertAll", (l, a, b) -> l.addAll(a, List.of(b, a)))
        .add("removeAt", (l, a, b) -> l.remove(a))
        .add("addSelf", (l, a, b) -> l.addAll(l))
        .add(
            "sort",
            (l, a, b) ->
                after(() -> l.sort(a < 3 ? null : Comparator.comparing(each -> each % 3)), ""))
        .add("replaceAll", (l, a, b) -> after(() -> l.replaceAll(each -> each + a), ""))
        .add(
            "clearPart",
            (l, a, b) -> after(() -> l.subList(Math.min(a, b), Math.max(a, b)).clear(), ""))
        .add("rotate", (l, a, b) -> after(() -> Collections.rotate(l, a - b), ""))
        .add("reverse", (l, a, b) -> after(() -> Collections.reverse(l), ""))
        .add("swap", (l, a, b) -> after(() -> Collections.swap(l, a, b), ""))
        .add(
            "indexOfSubList",
            (l, a, b) ->
                all(
                    Collections.indexOfSubList(l, List.of(a)),
                    Collections.lastIndexOfSubList(l, List.of(a))))
        .add(
            "editByIterator",
            (l, a, b) -> {
              ListIterator<Integer> at = l.listIterator(a);
              at.add(b);
              return all(
                  attempt(() -> after(at::remove, "")),
                  at.previous(),
                  attempt(() -> after(() -> at.set(7), at.nextIndex())),
                  attempt(at::previous),
                  attempt(() -> after(at::remove, "")),
                  at.nextIndex(),
                  attempt(at::next));
            })
        .add("setInLoop", (l, a, b) -> after(() -> l.forEach(each -> l.set(0, each)), ""))
        .add(
            "changeWhileIterating",
            (l, a, b) -> {
              Iterator<Integer> at = l.iterator();
              l.add(a);
              return at.next();
            });
  }

  private static Operations<Queue<Integer>> queues() {
    return new Operations<Queue<Integer>>()
        .addAll(changes())
        .add("offer", (q, a, b) -> q.offer(a) && q.offer(b))
        .add("poll", (q, a, b) -> all(q.peek(), q.poll()))
        .add("element", (q, a, b) -> all(attempt(q::element), q.remove()));
  }

  private static Operations<Deque<Integer>> deques() {
    return new Operations<Deque<Integer>>()
        .addAll(queues())
        .addAll(ordered())
        .add("push", (d, a, b) -> after(() -> d.push(a), d).offerFirst(b))
        .add("pop", (d, a, b) -> all(attempt(d::getFirst), d.pop()))
        .add(
            "pollLast",
            (d, a, b) -> all(d.peekLast(), d.pollLast(), attempt(d::getLast), d.removeLast()))
        .add("occurrence", (d, a, b) -> all(d.removeLastOccurrence(a), d.removeFirstOccurrence(b)))
        .add("descendingIterator", (d, a, b) -> removeWhile(d.descendingIterator(), a));
  }

  private static Operations<Set<Integer>> sets() {
    return new Operations<Set<Integer>>()
        .addAll(changes())
        .add(
            "equals",
            (s, a, b) ->
                all(
                    s.hashCode(),
                    s.equals(Set.copyOf(s)),
                    s.equals(Set.of(a)),
                    s.equals(List.copyOf(s))));
  }

  private static Operations<NavigableSet<Integer>> sortedSets() {
    return new Operations<NavigableSet<Integer>>()
        .addAll(sets())
        .addAll(ordered())
        .add("near", (s, a, b) -> all(s.floor(a), s.ceiling(a), s.lower(a), s.higher(a)))
        .add(
            "ends",
            (s, a, b) -> all(attempt(s::first), attempt(s::last), s.pollFirst(), s.pollLast()))
        .add(
            "headSet",
            (s, a, b) ->
                all(
                    attempt(() -> s.headSet(a)),
                    attempt(() -> s.tailSet(a, false)),
                    attempt(() -> s.subSet(a, b))))
        .add("copy", (s, a, b) -> all(new TreeSet<>(s), s.descendingSet()))
        .add("descendingIterator", (s, a, b) -> removeWhile(s.descendingIterator(), a));
  }

  /** Removes some elements on the way, and returns the sum of all that were met. */
  static int removeWhile(Iterator<Integer> each, int choice) {
    int sum = 0;
    while (each.hasNext()) {
      int value = each.next();
      sum += value;
      if (value % 3 == choice % 3) {
        each.remove();
      }
    }
    return sum;
  }
}
