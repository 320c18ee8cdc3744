<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd"
         child.project.url.inherit.append.path="false">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.github.movewright</groupId>
  <artifactId>movewright-parent</artifactId>
  <version>2.0.0</version>
  <packaging>pom</packaging>

  <name>Movewright</name>
  <description>Puzzle and grid games from pure rules: a solver, hints, undo, timed replay, a window and property tests.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <!-- Whoever publishes supplies the release.* properties: see docs/releasing.md. -->
  <url>${release.url}</url>
  <scm child.scm.url.inherit.append.path="false"
       child.scm.connection.inherit.append.path="false"
       child.scm.developerConnection.inherit.append.path="false">
    <url>${release.source}</url>
    <connection>scm:git:${release.source}</connection>
    <developerConnection>scm:git:${release.source}</developerConnection>
  </scm>
  <developers>
    <developer>
      <name>${release.developer}</name>
      <email>${release.email}</email>
    </developer>
  </developers>

  <modules>
    <module>core/engine</module>
    <module>pom-lint.xml</module>
    <module>core/ui</module>
    <module>puzzles</module>
    <module>examples/player</module>
    <module>examples/web</module>
    <module>benchmarks</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.reporting.outputEncoding>UTF-8</project.reporting.outputEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>
    <surefire.failIfNoSpecifiedTests>false</surefire.failIfNoSpecifiedTests>
    <!-- The tests are too short to pay for the optimising compiler, so a second JVM gets its core. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
    <forkCount>2</forkCount>
    <excludedGroups>slow</excludedGroups>
    <animal.sniffer.skip>true</animal.sniffer.skip>
    <javac.lint>-Xlint:all</javac.lint>
    <!-- pom-lint.xml formats all the modules at once. -->
    <spotless.skip>true</spotless.skip>
    <jmh.version>1.37</jmh.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.4</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <!-- Pinned on purpose: do not move to a newer jqwik. -->
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${project.build.directory}/licence</directory>
      </resource>
    </resources>

    <plugins>
      <!-- By way of a copy, since an IDE takes a resource folder whole, and LICENSE is in the root. -->
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <id>licence</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>copy-resources</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/licence/META-INF</outputDirectory>
              <resources>
                <resource>
                  <directory>${maven.multiModuleProjectDirectory}</directory>
                  <includes>
                    <include>LICENSE</include>
                  </includes>
                </resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- An IDE takes the Javadoc from the sources, so install has them; package stays quick. -->
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.4.0</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>

    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <executions>
            <execution>
              <id>default-testCompile</id>
              <configuration>
                <useModulePath>false</useModulePath>
                <proc>none</proc>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <includes>
              <include>**/*Test.java</include>
              <include>**/*Properties.java</include>
            </includes>
            <systemPropertyVariables>
              <!-- So that a slow machine trips none of the library's own limits of time. -->
              <movewright.timeFactor>100</movewright.timeFactor>
            </systemPropertyVariables>
            <properties>
              <configurationParameters>
                jqwik.database =
                jqwik.reporting.onlyfailures = true
                jqwik.tries.default = 200
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-enforcer-plugin</artifactId>
          <version>3.7.0</version>
          <executions>
            <execution>
              <id>no-third-party-runtime-dependency</id>
              <!-- Core and puzzles give it a phase. -->
              <phase>none</phase>
              <goals>
                <goal>enforce</goal>
              </goals>
              <configuration>
                <rules>
                  <bannedDependencies>
                    <message>Core and puzzles bring their users no third-party dependency.</message>
                    <excludes>
                      <exclude>*:*:*:*:compile</exclude>
                      <exclude>*:*:*:*:runtime</exclude>
                      <exclude>*:*:*:*:system</exclude>
                    </excludes>
                    <includes>
                      <include>io.github.movewright:movewright-core</include>
                      <include>io.github.movewright:movewright-ui</include>
                    </includes>
                  </bannedDependencies>
                </rules>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- The compiler's checks and Android's; -Dquick skips them. A later JDK may bring new
         warnings, so they run only on those that the code is known to pass. -->
    <profile>
      <id>checks</id>
      <activation>
        <jdk>[17,26)</jdk>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <!-- Core and puzzles, which turn this on, call only what Android 14 has. -->
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>animal-sniffer-maven-plugin</artifactId>
            <version>1.24</version>
            <configuration>
              <signature>
                <groupId>com.toasttab.android</groupId>
                <artifactId>gummy-bears-api-34</artifactId>
                <version>0.12.0</version>
              </signature>
              <!-- For trySetAccessible in the laws, which run in tests, on a JDK. -->
              <ignores>
                <ignore>java.lang.reflect.AccessibleObject</ignore>
              </ignores>
            </configuration>
            <executions>
              <execution>
                <phase>process-classes</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <showWarnings>true</showWarnings>
                  <compilerArgs>
                    <arg>${javac.lint}</arg>
                    <arg>-Werror</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- What CI adds to the checks: Error Prone with NullAway here, and Checkstyle in pom-lint.xml. -->
    <profile>
      <id>strict</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <showWarnings>true</showWarnings>
                  <compilerArgs>
                    <arg>${javac.lint}</arg>
                    <arg>-Werror</arg>
                    <!-- A broken link in the Javadoc would otherwise first show at the release. -->
                    <arg>-Xdoclint:all,-missing</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/.* -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=io.github.movewright -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine.Spec,org.openjdk.jmh.annotations.Param -XepOpt:NullAway:CustomInitializerAnnotations=org.openjdk.jmh.annotations.Setup -Xep:EnumOrdinal:OFF</arg>
                  </compilerArgs>
                  <annotationProcessorPaths combine.children="append">
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>2.42.0</version>
                    </path>
                    <path>
                      <groupId>com.uber.nullaway</groupId>
                      <artifactId>nullaway</artifactId>
                      <version>0.14.4</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- What CI adds to the tests: those tagged slow, such as those in a browser or a small heap. -->
    <profile>
      <id>slow</id>
      <properties>
        <excludedGroups/>
      </properties>
    </profile>

    <!-- Mutation testing, which is too slow for CI: see docs/contributing.md. -->
    <profile>
      <id>mutants</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
                <configuration>
                  <!-- With -am, the modules that come first have none of the target classes. -->
                  <failWhenNoMutations>false</failWhenNoMutations>
                  <timeoutConstant>1500</timeoutConstant>
                  <outputFormats>HTML,CSV</outputFormats>
                  <jvmArgs>
                    <arg>-Xmx512m</arg>
                    <arg>-Dmovewright.timeFactor=100</arg>
                    <arg>-Djqwik.database=</arg>
                    <arg>-Djqwik.tries.default=200</arg>
                    <!-- The first failure kills a mutant; shrinking it would only take time. -->
                    <arg>-Djqwik.shrinking.default=OFF</arg>
                  </jvmArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The signed bundle for Maven Central: see docs/releasing.md. -->
    <profile>
      <id>release</id>
      <properties>
        <!-- Nothing leaves the machine without -DskipUpload=false. -->
        <skipUpload>true</skipUpload>
        <maven.install.skip>true</maven.install.skip>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-enforcer-plugin</artifactId>
            <executions>
              <execution>
                <id>publisher-details</id>
                <goals>
                  <goal>enforce</goal>
                </goals>
                <configuration>
                  <rules>
                    <requireProperty>
                      <property>release.url</property>
                      <message>Give the project's home page: -Drelease.url=https://...</message>
                      <regex>https?://\S+</regex>
                      <regexMessage>Give the project's home page: -Drelease.url=https://...</regexMessage>
                    </requireProperty>
                    <requireProperty>
                      <property>release.source</property>
                      <message>Give the Git repository's address: -Drelease.source=https://...</message>
                      <regex>https://\S+</regex>
                      <regexMessage>Give the Git repository's address: -Drelease.source=https://...</regexMessage>
                    </requireProperty>
                    <requireProperty>
                      <property>release.developer</property>
                      <message>Give the developer's name: -Drelease.developer=...</message>
                      <regex>.*\S.*</regex>
                      <regexMessage>Give the developer's name: -Drelease.developer=...</regexMessage>
                    </requireProperty>
                    <requireProperty>
                      <property>release.email</property>
                      <message>Give the developer's email address: -Drelease.email=...@...</message>
                      <regex>\S+@\S+</regex>
                      <regexMessage>Give the developer's email address: -Drelease.email=...@...</regexMessage>
                    </requireProperty>
                    <requireReleaseVersion/>
                  </rules>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- Each published POM stands alone, with its properties resolved and no parent. -->
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>flatten-maven-plugin</artifactId>
            <version>1.8.0</version>
            <executions>
              <execution>
                <phase>process-resources</phase>
                <goals>
                  <goal>flatten</goal>
                </goals>
                <configuration>
                  <flattenMode>ossrh</flattenMode>
                  <outputDirectory>${project.build.directory}</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-resources-plugin</artifactId>
            <executions>
              <execution>
                <id>javadoc-licence</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>copy-resources</goal>
                </goals>
                <configuration>
                  <outputDirectory>${project.build.directory}/reports/apidocs</outputDirectory>
                  <resources>
                    <resource>
                      <directory>${project.build.directory}/licence</directory>
                    </resource>
                  </resources>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <doclint>all,-missing</doclint>
              <failOnWarnings>true</failOnWarnings>
              <detectOfflineLinks>false</detectOfflineLinks>
              <notimestamp>true</notimestamp>
              <locale>en</locale>
              <quiet>true</quiet>
              <bottom>Movewright is licensed under the Apache License, Version 2.0.</bottom>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-gpg-plugin</artifactId>
            <version>3.2.8</version>
            <executions>
              <execution>
                <goals>
                  <goal>sign</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.sonatype.central</groupId>
            <artifactId>central-publishing-maven-plugin</artifactId>
            <version>0.12.0</version>
            <extensions>true</extensions>
            <configuration>
              <deploymentName>Movewright ${project.version}</deploymentName>
              <excludeArtifacts>
                <artifact>movewright-parent</artifact>
                <artifact>movewright-benchmarks</artifact>
                <artifact>movewright-lint</artifact>
              </excludeArtifacts>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
