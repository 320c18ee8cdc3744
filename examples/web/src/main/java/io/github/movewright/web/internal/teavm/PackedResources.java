package io.github.movewright.web.internal.teavm;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/**
 * Chooses the resources that go into a page: those in the class path's folders, and in each jar
 * whose classes the program uses. TeaVM asks only if the program can read a resource.
 */
public final class PackedResources implements ResourcesPolicy {
  private static final String NOT_PACKED =
      "(?s).*\\.class|META-INF/.*|(.*/)?\\..*|io/github/movewright/web/[^/]*";

  /** For TeaVM, which finds this class as a service. */
  public PackedResources() {}

  @Override
  public String[] supplyResources(Collection<? extends String> classes) {
    return of(classes).toArray(new String[0]);
  }

  /** Returns the names of the resources of a program that uses some classes. */
  static List<String> of(Collection<? extends String> classes) {
    ClassLoader loader = PackedResources.class.getClassLoader();
    try {
      Set<String> names = new TreeSet<>();
      for (URL root : Collections.list(loader.getResources(""))) {
        if (root.getProtocol().equals("file")) {
          names.addAll(inFolder(Path.of(root.toURI())));
        }
      }
      for (Path jar : jarsOf(loader, classes)) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
          zip.stream()
              .filter(entry -> !entry.isDirectory())
              .map(ZipEntry::getName)
              .forEach(names::add);
        }
      }
      return names.stream().filter(name -> !name.matches(NOT_PACKED)).toList();
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    } catch (URISyntaxException fault) {
      throw new IllegalArgumentException("the class path cannot be read", fault);
    }
  }

  private static List<String> inFolder(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      String separator = folder.getFileSystem().getSeparator();
      return files
          .filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString().replace(separator, "/"))
          .toList();
    }
  }

  private static Set<Path> jarsOf(ClassLoader loader, Collection<? extends String> classes)
      throws IOException, URISyntaxException {
    Set<Path> jars = new HashSet<>();
    for (String name : classes) {
      boolean isTeaVms = name.matches("(java|org\\.teavm|org\\.threeten|com\\.jcraft)\\..*");
      URL file = isTeaVms ? null : loader.getResource(name.replace('.', '/') + ".class");
      if (file != null && file.openConnection() instanceof JarURLConnection inJar) {
        jars.add(Path.of(inJar.getJarFileURL().toURI()));
      }
    }
    return jars;
  }
}
