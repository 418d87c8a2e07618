"""`python -m xlcalc.languages` brings every .po file in this folder up to date, and compiles it."""

from xlcalc.languages import FOLDER, catalogues

if __name__ == "__main__":
    for path in sorted(FOLDER.glob("*.po")):
        print(f"{path.name}: {catalogues.refresh(path)} entries are empty or marked fuzzy.")
