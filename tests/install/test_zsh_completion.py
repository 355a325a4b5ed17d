"""The installed zsh completion, typed into a real zsh."""

import os

from support import InstalledTest, main, run

# Enter prints the completed line in place of running it.
SETTINGS = """
fpath=("$PREFIX_FOLDER/share/zsh/site-functions" $fpath)
autoload -Uz compinit && compinit -u -D
show() { print -r -- "<<$BUFFER>>"; exit }
zle -N show && bindkey '^M' show && bindkey '^J' show
PS1=ready
"""
TYPE = """
zmodload zsh/zpty
zpty shell zsh -d -i
zpty -r shell screen '*ready*'
zpty -w shell "$0"
zpty -r shell screen '*>>*'
print -r -- "${${screen##*<<}%%>>*}"
"""


class ZshCompletion(InstalledTest):
    def test_tab(self):
        (self.work / ".zshrc").write_text(SETTINGS)
        (self.work / "program.cu").touch()
        environment = {
            **os.environ,
            "PATH": f"{self.prefix}/bin:{os.environ['PATH']}",
            "PREFIX_FOLDER": str(self.prefix),
            "ZDOTDIR": str(self.work),
        }
        for typed, completed in {
            "ex": "explain",
            "show kernel-cal": "show kernel-calls-kernel",
            "run --backend=c": "run --backend=cpu",
            "run prog": "run program.cu",
        }.items():
            line = run(
                "zsh",
                "-fc",
                TYPE,
                f"pitfalls {typed}\t",
                env=environment,
                cwd=self.work,
                timeout=300,
            )
            self.assertEqual(line.strip(), f"pitfalls {completed}")


if __name__ == "__main__":
    main("zsh")
