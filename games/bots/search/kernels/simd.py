"""The policy network's forward pass in SIMD instructions, which numba does not find by itself."""

from collections.abc import Sequence
from typing import Any

from llvmlite import ir
from numba import extending, types

from games.bots.search.kernels.structs import CARD_FEATURE_SIZES, FIRST_ROWS, UNITS

_WORD = ir.IntType(64)
_BYTES, _SHORTS, _INTS = (ir.VectorType(ir.IntType(bits), UNITS) for bits in (8, 16, 32))


class Units(types.Type):
    """The network's units, which stay in vector registers."""


@extending.register_model(Units)
class _UnitsModel(extending.models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Units) -> None:
        super().__init__(manager, numba_type, _SHORTS)  # type: ignore[no-untyped-call]


def _start(context: Any, builder: Any, array_type: Any, array: Any, form: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    return builder.bitcast(data, form.as_pointer())


def _add_rows(builder: Any, units: Any, rows: Any, features: Any, firsts: Sequence[int]) -> Any:
    for feature, first_row in enumerate(firsts):
        number = builder.add(builder.extract_value(features, feature), _WORD(first_row))
        row = builder.load(builder.gep(rows, [number]), align=1)
        units = builder.add(units, builder.sext(row, _SHORTS))
    return units


def _suit_units(_typing_context: Any, weights: Any, features: Any) -> Any:
    """The sum of the rows for the features of the hand and of a suit."""

    def write(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        rows = _start(context, builder, weights, args[0], _BYTES)
        firsts = FIRST_ROWS[: -len(CARD_FEATURE_SIZES)]
        return _add_rows(builder, _SHORTS(None), rows, args[1], firsts)

    return Units("Units")(weights, features), write


def _rating(_typing_context: Any, units: Any, weights: Any, features: Any, outputs: Any) -> Any:
    """A suit's units plus the rows for a card's features, through a ReLU, dotted with `outputs`."""

    def write(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        rows = _start(context, builder, weights, args[1], _BYTES)
        sums = _add_rows(builder, args[0], rows, args[2], FIRST_ROWS[-len(CARD_FEATURE_SIZES) :])
        zeros = _SHORTS(None)
        active = builder.select(builder.icmp_signed(">", sums, zeros), sums, zeros)
        factors = builder.load(_start(context, builder, outputs, args[3], _SHORTS), align=1)
        products = builder.mul(builder.sext(active, _INTS), builder.sext(factors, _INTS))
        add_up = builder.module.declare_intrinsic(
            f"llvm.vector.reduce.add.v{UNITS}i32", fnty=ir.FunctionType(_INTS.element, [_INTS])
        )
        return builder.sext(builder.call(add_up, [products]), _WORD)

    return types.int64(units, weights, features, outputs), write


suit_units: Any = extending.intrinsic(_suit_units)
rating: Any = extending.intrinsic(_rating)
