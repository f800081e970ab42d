"""The policy network's forward pass in SIMD instructions, which numba does not find by itself."""

from typing import Any

from llvmlite import ir
from numba import extending, types

from games.bots.search.kernels.structs import FIRST_ROWS, UNITS

_WORD = ir.IntType(64)
_BYTES, _SHORTS, _INTS = (ir.VectorType(ir.IntType(bits), UNITS) for bits in (8, 16, 32))


def _rating(_typing_context: Any, feature_weights: Any, unit_weights: Any, features: Any) -> Any:
    """The sum of the features' rows, through a ReLU, dotted with the unit weights."""

    def write(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        def load(argument: int, form: Any, row: Any) -> Any:
            array = context.make_array(signature.args[argument])(context, builder, args[argument])
            start = builder.bitcast(array.data, form.as_pointer())
            return builder.load(builder.gep(start, [row]), align=1)

        units = zeros = _SHORTS(None)
        for feature, first_row in enumerate(FIRST_ROWS):
            number = builder.add(builder.extract_value(args[2], feature), _WORD(first_row))
            row = load(0, _BYTES, number)
            units = builder.add(units, builder.sext(row, _SHORTS))
        units = builder.select(builder.icmp_signed(">", units, zeros), units, zeros)
        weights = load(1, _SHORTS, _WORD(0))
        products = builder.mul(builder.sext(units, _INTS), builder.sext(weights, _INTS))
        add_up = builder.module.declare_intrinsic(
            f"llvm.vector.reduce.add.v{UNITS}i32", fnty=ir.FunctionType(_INTS.element, [_INTS])
        )
        return builder.sext(builder.call(add_up, [products]), _WORD)

    return types.int64(feature_weights, unit_weights, features), write


rating: Any = extending.intrinsic(_rating)
