"""Trains digits.keras on digits that it draws itself, and keeps 100 of them in digits.npy."""

from pathlib import Path

import keras
import numpy as np

# The seven segments of a display, in a glyph of 9 by 5, and the digits that use each.
SEGMENTS = [
    (np.s_[0, :], "02356789"),
    (np.s_[4, :], "2345689"),
    (np.s_[8, :], "0235689"),
    (np.s_[:5, 0], "045689"),
    (np.s_[:5, 4], "01234789"),
    (np.s_[4:, 0], "0268"),
    (np.s_[4:, 4], "013456789"),
]


def draw(rng: np.random.Generator, digit: int) -> np.ndarray:
    image = rng.uniform(0, 0.4, (12, 12, 1))
    top, left = rng.integers(4), rng.integers(8)
    for place, digits in SEGMENTS:
        if str(digit) in digits:
            image[top : top + 9, left : left + 5][place] = rng.uniform(0.6, 1)
    return image.astype("float32")


keras.utils.set_random_seed(0)
rng = np.random.default_rng(0)
labels = rng.integers(10, size=3000)
images = np.stack([draw(rng, label) for label in labels])
model = keras.Sequential(
    [
        keras.Input((12, 12, 1), name="image"),
        keras.layers.Conv2D(12, 3, padding="same", activation="relu"),
        keras.layers.MaxPooling2D(),
        keras.layers.Conv2D(24, 5, padding="same", activation="relu"),
        keras.layers.GlobalMaxPooling2D(),
        keras.layers.Dense(10, activation="softmax", name="digit"),
    ]
)
model.compile(keras.optimizers.Adam(1e-2), "sparse_categorical_crossentropy", metrics=["accuracy"])
model.fit(
    images[100:], labels[100:], epochs=8, validation_data=(images[:100], labels[:100]), verbose=2
)

# A copy has no optimizer, whose state would triple the file.
plain = keras.models.clone_model(model)
plain.set_weights(model.get_weights())
plain.optimizer, plain.compiled = None, False
plain.save(Path(__file__).with_name("digits.keras"))
np.save(Path(__file__).with_name("digits.npy"), images[:100])
