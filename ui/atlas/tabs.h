// The atlas's three tabs. The context must outlive each.
#pragma once

#include "ui/atlas/atlas_context.h"

namespace prodrome::ui {

using Compare = std::function<void(std::vector<Category>)>;

class ComparingTab : public AtlasTab {
public:
    virtual void compare(std::vector<Category> diseases) = 0;
};

/// `compare` is given a disease and its nearest ones.
[[nodiscard]] AtlasTab* makeDiseasesTab(const AtlasContext& context, Compare compare);
[[nodiscard]] ComparingTab* makeAssociationsTab(const AtlasContext& context);
[[nodiscard]] AtlasTab* makePatientsTab(const AtlasContext& context);

} // namespace prodrome::ui
