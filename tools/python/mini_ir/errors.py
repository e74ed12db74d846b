"""The exceptions of this package, named as in `tf.errors`."""


class OpError(Exception):
    """A call failed. `error_code` is a TensorFlow status code."""

    def __init__(self, message: str, error_code: int = 2) -> None:
        super().__init__(message)
        self.message = message
        self.error_code = error_code


class InvalidArgumentError(OpError):
    """The model, the text or the pass pipeline is at fault."""


class NotFoundError(OpError):
    """A model or a function is not there."""


class ConverterError(OpError):
    """The model cannot be converted to TFLite as asked."""
