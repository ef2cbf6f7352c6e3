// Prints the name of each file that javac's parser refuses.

import com.sun.source.util.JavacTask;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

class Judge {
  public static void main(String[] names) throws Exception {
    var compiler = ToolProvider.getSystemJavaCompiler();
    var files = compiler.getStandardFileManager(null, null, null);
    for (var name : names) {
      var found = new DiagnosticCollector<JavaFileObject>();
      ((JavacTask) compiler.getTask(null, files, found, null, null, files.getJavaFileObjects(name))).parse();
      if (found.getDiagnostics().stream().anyMatch(one -> one.getKind() == Diagnostic.Kind.ERROR)) {
        System.out.println(name);
      }
    }
  }
}
