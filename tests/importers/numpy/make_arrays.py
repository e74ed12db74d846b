"""Writes the files of this folder, in the ways that NumPy saves arrays."""

from pathlib import Path

import numpy as np

here = Path(__file__).parent
x = np.arange(6).reshape(2, 3) / 2
np.save(here / "doubles.npy", x)
np.save(here / "column_major.npy", np.asfortranarray(x, ">f4"))
np.save(here / "unicode.npy", np.array(["a", "n\u00e9", ""]))
np.save(here / "objects.npy", np.array([None]))
np.savez(here / "by_position.npz", x, np.array([2, 0]))
np.savez_compressed(here / "by_name.npz", picks=np.array([2, 0], "uint8"), x=x.astype("float16"))
