// The members and statements of Java files, by javac's parser.
import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.tools.*;

class JavaJudge {
  public static void main(String[] names) throws Exception {
    var compiler = ToolProvider.getSystemJavaCompiler();
    var files = compiler.getStandardFileManager(null, null, null);
    for (var name : names) {
      var found = new DiagnosticCollector<JavaFileObject>();
      var task = (JavacTask) compiler.getTask(null, files, found, null, null, files.getJavaFileObjects(name));
      var unit = task.parse().iterator().next();
      var positions = Trees.instance(task).getSourcePositions();
      var lines = unit.getLineMap();
      var blocks = new ArrayList<List<Long>>();
      new TreePathScanner<Void, Void>() {
        @Override
        public Void scan(Tree tree, Void unused) {
          var parent = tree == null || getCurrentPath() == null ? null : getCurrentPath().getLeaf();
          var isMember = parent instanceof ClassTree type && type.getMembers().contains(tree);
          if (isMember || parent instanceof BlockTree || tree instanceof ClassTree type && !type.getSimpleName().isEmpty()) {
            var start = positions.getStartPosition(unit, tree);
            var line = lines.getLineNumber(start);
            blocks.add(List.of(line, lines.getLineNumber(positions.getEndPosition(unit, tree)), start - lines.getStartPosition(line)));
          }
          return super.scan(tree, unused);
        }
      }.scan(new TreePath(unit), null);
      var isBroken = found.getDiagnostics().stream().anyMatch(one -> one.getKind() == Diagnostic.Kind.ERROR);
      System.out.println(isBroken ? "null" : blocks);
    }
  }
}
