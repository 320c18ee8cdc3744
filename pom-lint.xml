<?xml version="1.0" encoding="UTF-8"?>
<!-- The formatter and the linter, for the sources of every module. Nothing depends on this one, so it
     runs beside the compiler. It stands in the root because the formatter looks only downwards. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.movewright</groupId>
    <artifactId>movewright-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>pom.xml</relativePath>
  </parent>

  <artifactId>movewright-lint</artifactId>
  <packaging>pom</packaging>
  <name>Movewright lint</name>

  <properties>
    <formatter.version>1.28.0</formatter.version>
    <spotless.skip>false</spotless.skip>
    <maven.install.skip>true</maven.install.skip>
    <gpg.skip>true</gpg.skip>
  </properties>

  <build>
    <directory>${project.basedir}/target/lint</directory>
    <plugins>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>*/src/*/java/**/*.java</include>
              <include>*/*/src/*/java/**/*.java</include>
            </includes>
            <googleJavaFormat>
              <version>${formatter.version}</version>
            </googleJavaFormat>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- No one version of the formatter runs on both JDK 17 and JDK 25. -->
    <profile>
      <id>newer-formatter</id>
      <activation>
        <jdk>[21,)</jdk>
      </activation>
      <properties>
        <formatter.version>1.30.0</formatter.version>
      </properties>
    </profile>
    <!-- -Dquick skips it. The formatter reaches into javac, so it runs only on the JDKs that it supports. -->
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
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>strict</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <version>3.6.0</version>
            <dependencies>
              <dependency>
                <groupId>com.puppycrawl.tools</groupId>
                <artifactId>checkstyle</artifactId>
                <version>12.3.1</version>
              </dependency>
            </dependencies>
            <configuration>
              <configLocation>${project.basedir}/.checkstyle.xml</configLocation>
              <sourceDirectories>
                <directory>${project.basedir}</directory>
              </sourceDirectories>
              <includes>*/src/*/java/**/*.java,*/*/src/*/java/**/*.java</includes>
              <excludes>**/module-info.java</excludes>
              <includeResources>false</includeResources>
              <includeTestResources>false</includeTestResources>
            </configuration>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
